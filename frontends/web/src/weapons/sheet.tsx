import { useCallback, useMemo } from "preact/hooks";
import { rescaled, selected } from "../engine/table.ts";
import { accepted, type Ask, useWork } from "../engine/work.ts";
import { Card } from "../results/card.tsx";
import { Grid } from "../results/grid.tsx";
import { Notes, Problem, Warnings } from "../results/messages.tsx";
import { useText } from "../text/text.ts";
import { optionsFor } from "./requests.ts";
import { useNames, useUnits, type ViewProps } from "./view.ts";

const columns = (reach: string) => [
  "weapon",
  "mode",
  reach,
  "most_damage",
  "startup",
  "cycle",
  "splat_frames",
  "blast_radius",
  "class",
  "confidence",
];

export function Sheet({ state, armoury }: ViewProps) {
  const text = useText();
  const { translate, mode } = useNames(armoury, state.roster === "all");
  const { damageFactor } = useUnits(state.units);
  const { target, elevation, roster, units } = state;
  const work = useWork(
    useCallback(
      (ask: Ask) => {
        const options =
          roster === "all"
            ? optionsFor([], armoury, { all: true })
            : optionsFor(armoury.chosen, armoury, {});
        return ask({
          subcommand: "sheet",
          options: { ...options, target, elevation },
          files: armoury.files,
        });
      },
      [armoury, roster, target, elevation],
    ),
  );
  const sheet = work.value;
  const shown = useMemo(() => {
    if (!sheet) return undefined;
    if (units === "game") return selected(sheet, columns("reach"));
    const inHitPoints = { name: "most_damage", unit: "of 100", rounding: ".1f" };
    return rescaled(selected(sheet, columns("reach_lines")), inHitPoints, damageFactor);
  }, [sheet, units, damageFactor]);
  const word = (cell: string, column: string) =>
    (column === "weapon" ? translate : column === "mode" ? mode : text.library)(cell);

  return (
    <>
      <Problem message={work.error} />
      <Warnings messages={accepted(work)?.warnings ?? []} />
      <Card
        wide
        name="sheet"
        title={text.weapons.sheet}
        hint={text.weapons.sheetHint}
        work={work}
        table={sheet}
      >
        {shown && <Grid label={text.weapons.sheet} table={shown} rows={200} word={word} />}
      </Card>
      <Notes basis={text.weapons.basis} notes={accepted(work)?.notes} />
    </>
  );
}
