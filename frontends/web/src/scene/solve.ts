import { useCallback } from "preact/hooks";
import { numberIn, records } from "../engine/table.ts";
import type { Options } from "../engine/types.ts";
import { type Ask, useWork } from "../engine/work.ts";
import type { ScreenState } from "../link/keys.ts";

/** The answers and the three views; and the map of aims, which is around the aim of those. */
export function useSolved(source: string, { aim, maximize }: ScreenState<"scene">) {
  const solve = useCallback(
    (ask: Ask, options: Options) => {
      const file = { name: "scene.json", bytes: new TextEncoder().encode(source) };
      return ask({
        subcommand: "scene",
        options: { file: file.name, plot: true, ...options },
        files: [file],
      });
    },
    [source],
  );
  const goal = aim === "best" ? maximize : undefined;

  const odds = useCallback(
    (ask: Ask, rough: boolean) =>
      solve(ask, { tolerance: rough ? 0.02 : 0.001, ...(goal && { aim: "best", maximize: goal }) }),
    [solve, goal],
  );
  const map = useCallback(
    async (ask: Ask, rough: boolean) => {
      const [aimed] = records(await odds(ask, rough || !goal));
      const around = {
        aim: numberIn(aimed, "pitch_deg") ?? 0,
        yaw: numberIn(aimed, "yaw_deg") ?? 0,
      };
      return solve(ask, {
        by: "aim",
        maximize,
        ...around,
        ...(rough ? { cells: 11, tolerance: 0.05 } : { tolerance: 0.02 }),
      });
    },
    [solve, odds, goal, maximize],
  );
  return { odds: useWork(odds, { roughFirst: true }), map: useWork(map, { roughFirst: true }) };
}
