import { useCallback, useMemo } from "preact/hooks";
import { type Figure, scaled } from "../charts/figure.ts";
import { numberIn, records, textIn } from "../engine/table.ts";
import type { Answer, Panel } from "../engine/types.ts";
import { accepted, type Ask, useWork } from "../engine/work.ts";
import { Card } from "../results/card.tsx";
import { Notes, Problem, Warnings } from "../results/messages.tsx";
import { useText } from "../text/text.ts";
import { optionsFor, tolerance, useSituation } from "./requests.ts";
import type { Chosen } from "./roster.ts";
import { captionOf, useNames, useUnits, type ViewProps } from "./view.ts";

/** The weapon whose history is shown, and those whose could be. */
export function subjectsOf({ state, armoury }: Omit<ViewProps, "change">) {
  const all = armoury.chosen.filter(({ isFile }) => !isFile);
  return { all, subject: all.find(({ argument }) => argument === state.subject) ?? all[0] };
}

function Changes({ history }: { history: Answer }) {
  const { weapons: text } = useText();
  const rows = records(history);
  const changed = rows.filter((row) => textIn(row, "changed_values") !== "").reverse();
  if (changed.length === 0)
    return (
      <p class="empty">
        {text.unchanged(textIn(rows[0], "version"), textIn(rows.at(-1), "version"))}
      </p>
    );
  return (
    <ol class="changes">
      {changed.map((row) => {
        const gain = numberIn(row, "gain") ?? 0;
        const verdict =
          Math.abs(gain) <= tolerance(false) ? "level" : gain > 0 ? "better" : "worse";
        return (
          <li key={row.version}>
            <h3>{row.version}</h3>
            <span class={`badge ${verdict}`}>{text.verdicts[verdict]}</span>
            <ul lang="en">
              {textIn(row, "changed_values")
                .split("; ")
                .map((value) => (
                  <li key={value}>{value}</li>
                ))}
            </ul>
          </li>
        );
      })}
    </ol>
  );
}

function Versions({ state, armoury, weapon }: ViewProps & { weapon: Chosen }) {
  const all = useText();
  const text = all.weapons;
  const { label } = useNames(armoury);
  const units = useUnits(state.units);
  const situation = useSituation(state);
  const { start } = state;
  const work = useWork(
    useCallback(
      async (ask: Ask, rough: boolean) => {
        const options = {
          ...optionsFor([weapon], armoury, situation),
          start,
          plot: true as const,
          tolerance: tolerance(rough),
          distance: rough ? "1:35:2" : undefined,
        };
        return { weapon, ...(await ask({ subcommand: "history", options })) };
      },
      [weapon, armoury, situation, start],
    ),
    { roughFirst: true },
  );
  const history = work.value;
  const charts = useMemo(() => {
    const [reach, damage, , , chance, time] = history?.panels ?? [];
    const byVersion = (panel: Panel, label: string, y: number, yLabel: string): Figure => ({
      ...scaled({ ...panel, lines: panel.lines.map((line) => ({ ...line, label })) }, { y }),
      xLabel: text.settings.version,
      yLabel,
      readout: true,
    });
    const byDistance = (panel: Panel, yLabel: string): Figure => ({
      ...scaled(panel, { x: units.factor }),
      xLabel: units.axis(text.settings.distance),
      yLabel,
      readout: true,
    });
    return [
      {
        name: "history-reach",
        title: text.reach,
        hint: text.reachHint,
        figure: reach && byVersion(reach, text.reach, units.factor, text.unit[state.units]),
      },
      {
        name: "history-damage",
        title: text.mostDamage,
        hint: text.mostDamageHint,
        figure: damage && byVersion(damage, text.mostDamage, units.damageFactor, units.damageAxis),
      },
      {
        name: "history-hit-chance",
        title: text.hitChance,
        hint: text.versionsHint,
        figure: chance && { ...byDistance(chance, ""), percent: true },
      },
      {
        name: "history-time-to-splat",
        title: text.timeToSplat,
        hint: text.versionsTimeHint,
        figure: time && byDistance(time, text.framesAxis),
      },
    ];
  }, [history, units, text, state.units]);

  const shared = { work, table: history, caption: captionOf(history, all) };
  const name = label(history?.weapon ?? weapon);
  return (
    <>
      <Problem message={work.error} />
      <Warnings messages={accepted(work)?.warnings ?? []} />
      {charts.map((chart) => (
        <Card key={chart.name} {...shared} {...chart} title={`${name}: ${chart.title}`} />
      ))}
      <Card {...shared} wide name="history" title={text.changes} hint={text.changesHint}>
        {history && <Changes history={history} />}
      </Card>
      <Notes basis={text.basis} notes={accepted(work)?.notes} />
    </>
  );
}

export function History(props: ViewProps) {
  const { weapons: text } = useText();
  const { subject } = subjectsOf(props);
  return subject ? (
    <Versions {...props} weapon={subject} />
  ) : (
    <p class="card wide empty">{text.needsBuiltIn}</p>
  );
}
