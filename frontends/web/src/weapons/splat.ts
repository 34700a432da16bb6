import { numberIn, type Row } from "../engine/table.ts";

/** The mean, from the trigger. As in the command's plot, only where a splat is more likely than not. */
export function splatFrame(row?: Row): number | null {
  return (numberIn(row, "no_splat") ?? 1) < 0.5 ? numberIn(row, "trigger_frame") : null;
}
