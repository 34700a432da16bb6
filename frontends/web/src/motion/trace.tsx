import type { ComponentChildren } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import { FileDrop, FileNames } from "../controls/file-drop.tsx";
import { Entry, Select, Slider } from "../controls/inputs.tsx";
import { Group, Layout } from "../controls/layout.tsx";
import { numberIn, records, textIn } from "../engine/table.ts";
import type { Answer } from "../engine/types.ts";
import { accepted, type Ask, useSettled, useWork } from "../engine/work.ts";
import { screenKeys, type ScreenProps, type ScreenState } from "../link/keys.ts";
import { Card } from "../results/card.tsx";
import { Grid } from "../results/grid.tsx";
import { Notes, Problem, Warnings } from "../results/messages.tsx";
import { percent } from "../results/numbers.ts";
import { translated } from "../results/translated.ts";
import { useText } from "../text/text.ts";
import { sampleTrace } from "./samples.ts";

/** The sample's own: ten times its jitter. */
const sampleTolerance = "0.1";

function usePredicted(state: ScreenState<"motion">) {
  const files = state.trace.length > 0 ? state.trace : sampleTrace;
  const given = (typed: string) => typed.trim() || undefined;
  const shared = useSettled({
    file: files[0]?.name,
    horizon: state.horizon,
    noise: given(state.noise),
    resolution: given(state.resolution),
    tolerance: given(state.tolerance) ?? (files === sampleTrace ? sampleTolerance : undefined),
  });
  const drawing = useSettled({
    interval: given(state.interval),
    "plot-from": given(state["plot-from"]),
  });
  return {
    rows: useWork(
      useCallback(
        (ask: Ask) =>
          ask({ subcommand: "predict", options: { ...shared, ...drawing, plot: true }, files }),
        [shared, drawing, files],
      ),
    ),
    scores: useWork(
      useCallback(
        (ask: Ask) => ask({ subcommand: "predict", options: { ...shared, summary: true }, files }),
        [shared, files],
      ),
    ),
  };
}

function Scores({ summary }: { summary: Answer }) {
  const { motion: text, library } = useText();
  const rows = records(summary);
  const figure = (column: string) => numberIn(rows[0], column) ?? 0;
  return (
    <>
      <p class="hint">
        {text.scoresHint(figure("scored"), figure("tolerance"), figure("horizon"))}
      </p>
      <dl class="bars">
        {rows.map((row) => (
          <div key={row.predictor} style={{ "--share": numberIn(row, "hit_rate") ?? 0 }}>
            <dt>{library(textIn(row, "predictor"))}</dt>
            <dd>{percent(numberIn(row, "hit_rate"))}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function Trace({
  state,
  change,
  heading,
}: ScreenProps<"motion"> & { heading: ComponentChildren }) {
  const all = useText();
  const text = all.motion;
  const { rows, scores } = usePredicted(state);
  const figures = useMemo(
    () =>
      rows.value?.panels.map((panel) =>
        translated({ ...panel, lines: panel.lines.toReversed() }, all),
      ) ?? [undefined],
    [rows.value, all],
  );
  const sample = state.trace.length === 0;
  const entry = (
    name: "noise" | "resolution" | "tolerance" | "plot-from",
    placeholder = text.automatic,
  ) => (
    <Entry
      label={text.settings[name]}
      value={state[name]}
      placeholder={placeholder}
      onChange={(value) => change({ [name]: value })}
    />
  );
  const intervals = ["0.5", "0.9", "0.99"].map(
    (share) => [share, `${100 * Number(share)}%`] as const,
  );

  const settings = (
    <>
      <Group title={text.views.trace}>
        <FileDrop
          label={text.dropTrace}
          onFiles={(trace) => {
            change({ trace });
            return undefined;
          }}
        />
        <FileNames files={state.trace} onClear={() => change({ trace: [] })} />
        <Problem message={rows.error ?? scores.error} />
        <p class="hint">{text.traceHint}</p>
      </Group>
      <Group title={text.prediction}>
        <Slider
          label={text.settings.horizon}
          limits={screenKeys.motion.horizon}
          value={state.horizon}
          shown={all.weapons.frames(state.horizon)}
          onChange={(horizon) => change({ horizon })}
        />
        <Select
          label={text.settings.interval}
          value={state.interval}
          choices={[["", text.none], ...intervals]}
          onChange={(interval) => change({ interval })}
        />
        {entry("noise")}
        {entry("resolution")}
        {entry("tolerance", sample ? sampleTolerance : undefined)}
        {entry("plot-from")}
      </Group>
    </>
  );
  const source = state.trace[0]?.name ?? text.sampleTrace;
  return (
    <Layout
      settings={settings}
      heading={
        <>
          {heading}
          <p class="description">{source}</p>
        </>
      }
      troubled={rows.error !== undefined}
    >
      <Warnings messages={accepted(rows)?.warnings ?? []} />
      {figures.map((figure, i) => (
        <Card
          key={i}
          wide
          name={`prediction-${i + 1}`}
          title={text.predicted(figure?.yLabel ?? "")}
          hint={text.predictedHint}
          work={rows}
          figure={figure}
          caption={source}
        />
      ))}
      <Card wide name="scores" title={text.scores} work={scores} table={scores.value}>
        {scores.value && <Scores summary={scores.value} />}
      </Card>
      <Card wide name="predictions" title={text.predictions} work={rows} table={rows.value}>
        {rows.value && <Grid label={text.predictions} table={rows.value} rows={10} />}
      </Card>
      <Notes basis={text.traceBasis} notes={accepted(rows)?.notes} />
    </Layout>
  );
}
