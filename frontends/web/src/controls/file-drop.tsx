import { useState } from "preact/hooks";
import type { NamedFile } from "../engine/types.ts";
import { useText } from "../text/text.ts";

/** The library's own limit for a scene or a character. For a trace it is over 500,000 rows. */
const mostMebibytes = 16;

interface Props {
  label: string;
  multiple?: boolean;
  /** May give a reason for refusing them. */
  onFiles: (files: NamedFile[]) => string | undefined;
}

/** A place to drop files on, which is also a button that asks for them. */
export function FileDrop({ label, multiple = false, onFiles }: Props) {
  const text = useText();
  const [hovered, setHovered] = useState(false);
  const [refusal, setRefusal] = useState<string>();

  const read = async (files: File[]) => {
    const large = files.find(({ size }) => size > mostMebibytes * 2 ** 20);
    if (large) return text.files.tooLarge(large.name, mostMebibytes);
    if (files.length > 1 && !multiple) return text.files.onlyOne;
    try {
      const named = async (file: File) => ({
        name: file.name,
        bytes: new Uint8Array(await file.arrayBuffer()),
      });
      return onFiles(await Promise.all(files.map(named)));
    } catch {
      return text.files.unreadable;
    }
  };
  const take = (list?: FileList | null) => {
    if (list?.length) void read([...list]).then(setRefusal);
  };

  return (
    <>
      <label
        class={hovered ? "drop hovered" : "drop"}
        onDragOver={(event) => {
          event.preventDefault();
          setHovered(true);
        }}
        onDragLeave={() => setHovered(false)}
        onDrop={(event) => {
          event.preventDefault();
          setHovered(false);
          take(event.dataTransfer?.files);
        }}
      >
        <input
          type="file"
          multiple={multiple}
          onChange={({ currentTarget }) => {
            take(currentTarget.files);
            currentTarget.value = ""; // So that the same file can be chosen again, once mended.
          }}
        />
        <strong>{label}</strong>
        <small>{text.files.stays}</small>
      </label>
      {refusal && (
        <p class="problem" role="alert">
          {refusal}
        </p>
      )}
    </>
  );
}

/** The files in use, and a way back to the sample. */
export function FileNames({ files, onClear }: { files: NamedFile[]; onClear: () => void }) {
  const text = useText();
  if (files.length === 0) return null;
  const names = files.map(({ name }) => name).join(", ");
  return (
    <p class="file-names">
      <span>{names}</span>
      <button class="remove" aria-label={text.remove(names)} onClick={onClear} />
    </p>
  );
}
