// What frontends/web/binding takes and gives.

/** A WebAssembly module, which has some of the subcommands. */
export type Part = "shots" | "motion";

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

/** As on the command line, without the dashes. `true` is a flag; `undefined` is left out. */
export type Options = Record<string, string | number | string[] | true | undefined>;

export interface Request {
  subcommand: string;
  options: Options;
  files?: NamedFile[];
}

export type Cell = number | string | null;

export interface Column {
  name: string;
  unit: string;
  /** A specification of fmt, such as ".4f". */
  rounding: string;
}

export interface Table {
  columns: Column[];
  rows: Cell[][];
}

export type Range = [number, number];

export interface Series {
  label: string;
  /** A null leaves a gap. */
  points: [number | null, number | null][];
  style: "line" | "dashed" | "points" | "line_and_points" | "outline" | "filled";
  colour: number | null;
}

export interface Heat {
  label: string;
  x: number[];
  y: number[];
  values: (number | null)[];
  range: Range | null;
  diverging: boolean;
}

/** See frontends/common/plot.hpp. */
export interface Panel {
  title: string;
  xLabel: string;
  yLabel: string;
  lines: Series[];
  xRange: Range | null;
  yRange: Range | null;
  equalAxes: boolean;
  heat: Heat | null;
  xNames: string[];
  yNames: string[];
}

export interface Answer extends Table {
  notes: string[];
  warnings: string[];
  panels: Panel[];
  /** The library's own Japanese for the weapons' modes and the settings that the rows name. */
  japanese: Record<string, string>;
}

export type Outcome = Answer | { error: string };

export interface Catalogue {
  release: string;
  gameVersions: string[];
  unitsPerLine: number;
  skills: { name: string; aimError: number; reaction: number; leadDelay: number }[];
  subcommands: Record<string, Record<string, { default: string; choices: string[] }>>;
}
