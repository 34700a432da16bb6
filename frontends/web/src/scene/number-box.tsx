import { useState } from "preact/hooks";

interface Props {
  value: number;
  label: string;
  onChange: (value: number) => void;
}

/** Keeps what is typed, and passes it on whenever it is a number. Once it is left, it shows the number in use. */
export function NumberBox({ value, label, onChange }: Props) {
  const [typed, setTyped] = useState<{ text: string; over: number }>();
  const text = typed?.over === value ? typed.text : String(value);
  const read = (given: string) => (given.trim() === "" ? NaN : Number(given.normalize("NFKC")));
  const invalid = !Number.isFinite(read(text));
  return (
    <input
      type="text"
      value={text}
      aria-label={label}
      aria-invalid={invalid}
      spellcheck={false}
      autocomplete="off"
      onInput={({ currentTarget }) => {
        const number = read(currentTarget.value);
        const valid = Number.isFinite(number);
        setTyped({ text: currentTarget.value, over: valid ? number : value });
        if (valid) onChange(number);
      }}
      onBlur={() => {
        if (invalid) setTyped(undefined);
      }}
    />
  );
}
