import { useEffect } from "preact/hooks";
import { FileDrop } from "../controls/file-drop.tsx";
import { labelled, Switch } from "../controls/inputs.tsx";
import { Group } from "../controls/layout.tsx";
import type { NamedFile } from "../engine/types.ts";
import { keepInHistory } from "../link/address.ts";
import type { ScreenProps } from "../link/keys.ts";
import { Problem } from "../results/messages.tsx";
import { save } from "../results/save.ts";
import { useText } from "../text/text.ts";
import { SceneForm } from "./form.tsx";

export function Editor({
  state,
  change,
  source,
  error,
}: ScreenProps<"scene"> & { source: string; error?: string }) {
  const { scene: text, files } = useText();
  const setSource = (scene: string) => change({ scene });
  const open = ([file]: NamedFile[]) => {
    try {
      const scene = new TextDecoder("utf-8", { fatal: true }).decode(file?.bytes);
      keepInHistory();
      change({ scene, maximize: "probability" });
      return undefined;
    } catch {
      return files.notUtf8(file?.name ?? "");
    }
  };
  // The message is pinned over the form, and may cover the field that caused it.
  useEffect(() => {
    const field = document.activeElement;
    if (error && field?.matches(".form input")) field.scrollIntoView({ block: "nearest" });
  }, [error]);
  return (
    <Group title={text.edit}>
      <Switch
        label={text.edit}
        value={state.editor}
        choices={labelled(text.editors)}
        onChange={(editor) => change({ editor })}
      />
      {state.editor === "form" ? (
        <SceneForm source={source} onChange={setSource} />
      ) : (
        <textarea
          aria-label={text.json}
          aria-invalid={error !== undefined}
          rows={22}
          wrap="off"
          spellcheck={false}
          value={source}
          onInput={({ currentTarget }) => setSource(currentTarget.value)}
        />
      )}
      <div class="pinned">
        <Problem message={error} />
      </div>
      <FileDrop label={text.drop} onFiles={open} />
      <button
        class="plain"
        onClick={() => save("scene.json", new Blob([source], { type: "application/json" }))}
      >
        {text.save}
      </button>
    </Group>
  );
}
