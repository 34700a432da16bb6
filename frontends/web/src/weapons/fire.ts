// Each chosen weapon has a request of its own, so that workers share them out.
import { useCallback } from "preact/hooks";
import { InputError } from "../engine/pool.ts";
import { joined, records, type Row } from "../engine/table.ts";
import type { Answer, Options, Table } from "../engine/types.ts";
import { type Ask, useSettled, useWork, type Work } from "../engine/work.ts";
import { firesBullets, optionsFor, tolerance, useSituation } from "./requests.ts";
import type { Chosen } from "./roster.ts";
import { doubtsIn, type ViewProps } from "./view.ts";

export interface Fired {
  each: { weapon: Chosen; answer: Answer; rows: Row[] }[];
  table: Table;
  notes: string[];
  /** With the refusals of single weapons. */
  warnings: string[];
}

/** For a first look. A weapon with many projectiles costs tens of times as much at each. */
const roughDistances = (weapon: Chosen) => (firesBullets(weapon) ? "1:35:1" : "1:35:2");

/** The table of `splat` does not name its weapon. */
function named(table: Table, { argument }: Chosen): Table {
  if (table.columns.some(({ name }) => name === "weapon")) return table;
  return {
    columns: [{ name: "weapon", unit: "", rounding: "" }, ...table.columns],
    rows: table.rows.map((cells) => [argument, ...cells]),
  };
}

/** At one distance, or over each weapon's whole range. */
export function useFired(
  { state, armoury }: ViewProps,
  subcommand: "hit" | "splat",
  distance?: number,
): Work<Fired> {
  const situation = useSituation(state);
  const own = useSettled<Options>(
    subcommand === "splat" ? { by: "distance", start: state.start } : {},
  );
  const compute = useCallback(
    async (ask: Ask, rough: boolean) => {
      const refusals: string[] = [];
      const fire = async (weapon: Chosen) => {
        const options = {
          ...optionsFor([weapon], armoury, situation),
          ...own,
          tolerance: tolerance(rough),
          distance: distance ?? (rough ? roughDistances(weapon) : undefined),
        };
        try {
          return [{ weapon, answer: await ask({ subcommand, options, files: armoury.files }) }];
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          refusals.push(error.message);
          return [];
        }
      };
      const all = (await Promise.all(armoury.chosen.map(fire))).flat();
      return {
        each: all.map(({ weapon, answer }) => ({ weapon, answer, rows: records(answer) })),
        table: joined(all.map(({ weapon, answer }) => named(answer, weapon))),
        notes: all.flatMap(({ answer }) => answer.notes),
        warnings: [
          ...refusals,
          ...all.flatMap(({ answer }) => answer.warnings),
          ...all.flatMap(({ weapon, answer }) =>
            doubtsIn(answer).map((doubt) => `${weapon.name}: ${doubt}`),
          ),
        ],
      };
    },
    [armoury, situation, own, subcommand, distance],
  );
  return useWork(compute, { roughFirst: distance === undefined });
}
