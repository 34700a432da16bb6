import type { Options } from "../engine/types.ts";
import { useSettled } from "../engine/work.ts";
import type { ScreenState } from "../link/keys.ts";
import type { Armoury, Chosen } from "./roster.ts";

/** Under a pixel of a chart; and for a first look, a few. */
export const tolerance = (rough: boolean) => (rough ? 0.03 : 0.002);

/** The classes that fire one bullet at a time. They are quick to answer for, and the only ones that take Intensify Action. */
export function firesBullets({ kind }: Chosen): boolean {
  return ["shooter", "blaster", "dualies", "splatling"].includes(kind);
}

/** The settings that every subcommand takes. Those that mean nothing just now are left out. */
export function useSituation(state: ScreenState<"weapons">): Options {
  const moves = state.strafe !== "still";
  const jumps = state.jump > 0;
  return useSettled({
    aim: state.aim,
    "aim-error": state["aim-error"],
    target: state.target,
    elevation: state.elevation,
    ...(moves && {
      strafe: state.strafe,
      "speed-up": state["speed-up"],
      "lead-delay": state["lead-delay"],
    }),
    ...(jumps && { jump: state.jump, "intensify-action": state["intensify-action"] }),
  });
}

export function optionsFor(weapons: Chosen[], armoury: Armoury, situation: Options): Options {
  return {
    ...situation,
    ...(weapons.length > 0 && { weapon: weapons.map(({ argument }) => argument) }),
    ...(weapons.length > 0 && !weapons.some(firesBullets) && { "intensify-action": undefined }),
    "game-version": armoury.version,
  };
}
