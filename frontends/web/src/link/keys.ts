// Version 1 of the link. A key's meaning, and what its absence means, never change within a
// version: keys and values may only be added.
import { choice, document, type Field, files, list, slider, text } from "./fields.ts";

export const linkVersion = 1;

/** As many as there are colours that can be told apart. */
export const mostWeapons = 8;

export const pageKeys = {
  screen: choice("weapons", "scene", "motion"),
  lang: choice("auto", "en", "ja"),
};

export const screenKeys = {
  weapons: {
    view: choice("curves", "matchup", "sheet", "history"),
    weapon: list(mostWeapons),
    file: files,
    "game-version": text("11.2.0"),
    units: choice("players", "game"),
    distance: slider(10, 1, 35, 0.5),
    aim: choice("best", "center"),
    "aim-error": slider(0, 0, 6, 0.1),
    "lead-delay": slider(0, 0, 30, 1),
    reaction: slider(0, 0, 10, 0.5),
    jump: slider(0, 0, 30, 1),
    "intensify-action": slider(0, 0, 57, 1),
    start: text("standing"),
    target: text("capsule"),
    strafe: choice("still", "firing", "running", "swimming"),
    "speed-up": slider(0, 0, 57, 1),
    elevation: slider(0, -5, 5, 0.25),
    roster: choice("chosen", "all"),
    subject: text(""),
  },
  scene: {
    editor: choice("form", "json"),
    aim: choice("given", "best"),
    maximize: text("probability"),
    scene: document,
  },
  motion: {
    view: choice("trace", "character"),
    trace: files,
    horizon: slider(5, 1, 60, 1),
    interval: text("0.9"),
    noise: text(""),
    resolution: text(""),
    tolerance: text(""),
    "plot-from": text(""),
    character: files,
    localcoord: text(""),
    ticks: slider(5, 1, 60, 1),
    id: text(""),
  },
};

type Values<Keys> = { [K in keyof Keys]: Keys[K] extends Field<infer T> ? T : never };

export type Screen = keyof typeof screenKeys;
export type ScreenState<S extends Screen> = Values<(typeof screenKeys)[S]>;
export type State = { page: Values<typeof pageKeys> } & { [S in Screen]: ScreenState<S> };

export interface ScreenProps<S extends Screen> {
  state: ScreenState<S>;
  change: (changes: Partial<ScreenState<S>>) => void;
}
