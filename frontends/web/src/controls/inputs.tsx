import { useId } from "preact/hooks";
import type { Limits } from "../link/fields.ts";

interface Input<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

type Choices<T extends string = string> = (readonly [value: T, label: string])[];

export function Slider(
  props: Input<number> & { limits: Limits; shown: string; disabled?: boolean },
) {
  const id = useId();
  const { min, max, step } = props.limits;
  return (
    <div class="slider">
      <label for={id}>{props.label}</label>
      <span aria-hidden="true">{props.shown}</span>
      <input
        id={id}
        type="range"
        min={min}
        max={max}
        step={step}
        value={props.value}
        disabled={props.disabled}
        aria-valuetext={props.shown}
        onInput={({ currentTarget }) => props.onChange(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** A value from a link that is not among the choices is shown as it is. */
export function Options({ choices, value }: { choices: Choices; value: string }) {
  const all: Choices = choices.some(([each]) => each === value)
    ? choices
    : [[value, value], ...choices];
  return all.map(([each, label]) => (
    <option key={each} value={each}>
      {label}
    </option>
  ));
}

export function Select<T extends string>({
  label,
  value,
  choices,
  onChange,
}: Input<T> & { choices: Choices<T> }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value as T)}
      >
        <Options choices={choices} value={value} />
      </select>
    </div>
  );
}

/** A number that the library reads, so it is kept as typed. */
export function Entry({
  label,
  value,
  placeholder,
  onChange,
}: Input<string> & { placeholder: string }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        inputMode="decimal"
        value={value}
        placeholder={placeholder}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </div>
  );
}

/** Radio buttons, drawn as tabs or as one bar. */
export function Switch<T extends string>({
  label,
  value,
  choices,
  onChange,
  look = "bar",
}: Input<T> & { choices: Choices<T>; look?: "bar" | "tabs" }) {
  const group = useId();
  return (
    <div class={`switch ${look}`} role="radiogroup" aria-label={label}>
      {choices.map(([each, name]) => (
        <label key={each}>
          <input
            type="radio"
            name={group}
            checked={each === value}
            onChange={() => onChange(each)}
          />
          <span>{name}</span>
        </label>
      ))}
    </div>
  );
}

/** Choices from a table of labels by value. */
export function labelled<T extends string>(labels: Record<T, string>): Choices<T> {
  return Object.entries(labels) as [T, string][];
}
