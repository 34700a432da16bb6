import { strFromU8 } from "fflate";
import type { ComponentChildren } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import { CopyButton } from "../controls/copy.tsx";
import { FileDrop, FileNames } from "../controls/file-drop.tsx";
import { Entry, Slider } from "../controls/inputs.tsx";
import { Group, Layout } from "../controls/layout.tsx";
import { useEngine } from "../engine/engine.ts";
import { selected } from "../engine/table.ts";
import type { NamedFile, Options } from "../engine/types.ts";
import { accepted, type Ask, useSettled, useWork } from "../engine/work.ts";
import { screenKeys, type ScreenProps } from "../link/keys.ts";
import { Card } from "../results/card.tsx";
import { Grid } from "../results/grid.tsx";
import { Notes, Problem, Warnings } from "../results/messages.tsx";
import { translated } from "../results/translated.ts";
import { useText } from "../text/text.ts";
import { sampleCharacter } from "./samples.ts";

function useMugen(subcommand: string, given: Options, files?: NamedFile[]) {
  const options = useSettled(given);
  return useWork(
    useCallback(
      (ask: Ask) => ask({ subcommand: `mugen ${subcommand}`, options, files }),
      [subcommand, options, files],
    ),
  );
}

const isDef = ({ name }: NamedFile) => /\.def$/i.test(name);

/** A character's folder also has the DEF files of storyboards, and CNS files of states alone. */
function mainFile(files: NamedFile[]) {
  const holds = (line: RegExp) => (file: NamedFile) => line.test(strFromU8(file.bytes, true));
  const defs = files.filter(isDef);
  return (
    defs.find(holds(/^[ \t]*cns[ \t]*=/im)) ??
    files.find(holds(/\[(velocity|movement)\]/i)) ??
    defs[0] ??
    files[0]
  );
}

/** Chosen files lose their folders, so the constants go back to where the DEF file names them. */
function inPlace(files: NamedFile[], main: NamedFile | undefined): NamedFile[] {
  const text = main && isDef(main) ? strFromU8(main.bytes) : "";
  const written = /^[ \t]*cns[ \t]*=[ \t"]*([^;"\r\n]*)/im.exec(text)?.[1]?.trim() ?? "";
  const steps = written.split(/[\\/]/).filter((step) => step !== "" && step !== ".");
  const base = steps.at(-1)?.toLowerCase();
  return files.map((file) =>
    file.name.toLowerCase() === base ? { ...file, name: steps.join("/") } : file,
  );
}

export function Character({
  state,
  change,
  heading,
}: ScreenProps<"motion"> & { heading: ComponentChildren }) {
  const all = useText();
  const text = all.motion;
  const usualId = useEngine().catalogue.subcommands["mugen export"]?.id?.default ?? "";
  const chosen = state.character.length > 0 ? state.character : sampleCharacter;
  const main = useMemo(() => mainFile(chosen), [chosen]);
  const files = useMemo(() => inPlace(chosen, main), [chosen, main]);
  const who = { file: main?.name, localcoord: state.localcoord.trim() || undefined };
  const jumps = useMugen("jump", { ...who, plot: true }, files);
  const constants = useMugen("constants", who, files);
  const helper = useMugen("export", { ticks: state.ticks, id: state.id.trim() || undefined });

  const arcs = useMemo(
    () => jumps.value?.panels.map((panel) => translated(panel, all))[0],
    [jumps.value, all],
  );
  const code = helper.value?.rows.map(([line]) => `${line ?? ""}\n`).join("") ?? "";
  const source = chosen === sampleCharacter ? text.sampleCharacter : (main?.name ?? "");

  const settings = (
    <>
      <Group title={text.views.character}>
        <FileDrop
          label={text.dropCharacter}
          multiple
          onFiles={(added) => {
            // A DEF file that was chosen alone waits for its constants.
            const waits = state.character.every(isDef) && !added.some(isDef);
            change({ character: waits ? [...state.character, ...added] : added });
            return undefined;
          }}
        />
        <FileNames files={state.character} onClear={() => change({ character: [] })} />
        <Problem message={jumps.error} />
        <p class="hint">{text.characterHint}</p>
        <Entry
          label={text.settings.localcoord}
          value={state.localcoord}
          placeholder="320"
          onChange={(localcoord) => change({ localcoord })}
        />
      </Group>
      <Group title={text.helper}>
        <Slider
          label={text.settings.ticks}
          limits={screenKeys.motion.ticks}
          value={state.ticks}
          shown={String(state.ticks)}
          onChange={(ticks) => change({ ticks })}
        />
        <Entry
          label={text.settings.id}
          value={state.id}
          placeholder={usualId}
          onChange={(id) => change({ id })}
        />
        <Problem message={helper.error} />
      </Group>
    </>
  );
  return (
    <Layout
      settings={settings}
      heading={
        <>
          {heading}
          <p class="description">{source}</p>
        </>
      }
      troubled={(jumps.error ?? helper.error) !== undefined}
    >
      <Warnings messages={accepted(jumps)?.warnings ?? []} />
      <Card
        wide
        name="jumps"
        title={text.jumps}
        hint={text.jumpsHint}
        work={jumps}
        table={jumps.value}
        figure={arcs}
        caption={source}
      >
        {jumps.value && <Grid label={text.jumps} table={jumps.value} />}
      </Card>
      <Card wide name="helper" title={text.helper} hint={text.helperHint} work={helper}>
        <textarea readOnly rows={14} wrap="off" lang="en" aria-label={text.helper} value={code} />
        <CopyButton label={text.copyHelper} content={() => code} />
      </Card>
      <Card
        wide
        name="constants"
        title={text.constants}
        hint={text.constantsHint}
        work={constants}
        table={constants.value}
      >
        {constants.value && (
          <Grid
            label={text.constants}
            table={selected(constants.value, ["key", "value", "source"])}
            rows={10}
            word={(cell, column) => (column === "key" ? cell : all.library(cell))}
          />
        )}
      </Card>
      <Notes basis={text.characterBasis} notes={accepted(jumps)?.notes} />
    </Layout>
  );
}
