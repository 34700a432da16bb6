import { useMemo } from "preact/hooks";
import { blankFigure, type Figure } from "../charts/figure.ts";
import { numberIn, type Row } from "../engine/table.ts";
import type { Series } from "../engine/types.ts";
import { accepted, type Work } from "../engine/work.ts";
import { Card } from "../results/card.tsx";
import { Notes, Problem, Warnings } from "../results/messages.tsx";
import { useText } from "../text/text.ts";
import { type Fired, useFired } from "./fire.ts";
import { tolerance } from "./requests.ts";
import { splatFrame } from "./splat.ts";
import { Summary } from "./summary.tsx";
import { captionOf, useNames, useUnits, type ViewProps } from "./view.ts";

const column = (name: string) => (row: Row) => numberIn(row, name);

/** Past the last damage, in whole steps so that the axis holds still while a slider moves. */
function farthest(hits: Fired): number {
  const step = 5;
  const reached = hits.each.flatMap(({ rows }) =>
    rows.filter((row) => numberIn(row, "any_damage")),
  );
  return (
    step *
    Math.ceil((Math.max(0, ...reached.map((row) => numberIn(row, "distance") ?? 0)) + 1) / step)
  );
}

const heights = ({ points }: Series) => points.flatMap(([, y]) => y ?? []);

function useFigures({ state, armoury }: ViewProps, hits?: Fired, splats?: Fired) {
  const { weapons: text } = useText();
  const names = useNames(armoury);
  const units = useUnits(state.units);
  return useMemo(() => {
    if (!hits) return {};
    const curves = ({ each }: Pick<Fired, "each">, y: (row: Row) => number | null) =>
      each.map(({ weapon, rows }): Series => ({
        label: names.label(weapon),
        colour: weapon.colour,
        style: "line",
        points: rows.map((row) => [(numberIn(row, "distance") ?? 0) * units.factor, y(row)]),
      }));
    const figure = (yLabel: string, lines: Series[], top: number): Figure => ({
      ...blankFigure,
      xLabel: units.axis(text.settings.distance),
      xRange: [0, farthest(hits) * units.factor],
      yLabel,
      yRange: [0, 1.04 * top],
      lines,
      cursor: state.distance * units.factor,
      readout: true,
    });

    const addsBlast = (row: Row) =>
      (numberIn(row, "any_damage") ?? 0) > (numberIn(row, "probability") ?? 0) + tolerance(true);
    const blasts = curves(
      { each: hits.each.filter(({ rows }) => rows.some(addsBlast)) },
      column("any_damage"),
    ).map((line): Series => ({ ...line, label: text.withBlast(line.label), style: "dashed" }));
    const damage = curves(hits, (row) => {
      const mean = numberIn(row, "mean_damage");
      return mean === null ? null : mean * units.damageFactor;
    });
    const times = splats && curves(splats, splatFrame);
    // At the edge of range the time grows without end, and would flatten the rest.
    const quickest =
      times?.map(heights).flatMap((ys) => (ys.length > 0 ? Math.min(...ys) : [])) ?? [];
    return {
      chance: {
        ...figure("", [...curves(hits, column("probability")), ...blasts], 1),
        percent: true,
      },
      damage: figure(units.damageAxis, damage, Math.max(1, ...damage.flatMap(heights))),
      time: times && figure(text.framesAxis, times, Math.max(120, 1.6 * Math.max(...quickest))),
    };
  }, [hits, splats, names, units, text, state.distance]);
}

export function Curves(props: ViewProps) {
  const all = useText();
  const text = all.weapons;
  const hits = useFired(props, "hit");
  const splats = useFired(props, "splat");
  const { chance, damage, time } = useFigures(props, hits.value, splats.value);
  const shared = (work: Work<Fired>) => ({
    work,
    table: work.value?.table,
    caption: captionOf(work.value?.each[0]?.answer, all),
  });
  const [ofHits, ofSplats] = [shared(hits), shared(splats)];
  const both = [accepted(hits), accepted(splats)].filter((fired) => fired !== undefined);
  return (
    <>
      <Problem message={hits.error ?? splats.error} />
      <Warnings messages={both.flatMap(({ warnings }) => warnings)} />
      <Card
        wide
        {...ofHits}
        name="hit-chance"
        title={text.hitChance}
        hint={text.hitHint}
        figure={chance}
      />
      <Summary {...props} />
      <Card {...ofHits} name="damage" title={text.damage} hint={text.damageHint} figure={damage} />
      <Card
        {...ofSplats}
        name="time-to-splat"
        title={text.timeToSplat}
        hint={text.timeHint}
        figure={time}
      />
      <Notes basis={text.basis} notes={both.flatMap(({ notes }) => notes)} />
    </>
  );
}
