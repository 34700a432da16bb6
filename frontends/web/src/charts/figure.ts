import type { Panel, Range, Series } from "../engine/types.ts";

/** A panel of the library's or of the page's own, and how to show it. */
export interface Figure extends Panel {
  /** The y axis, or the colours of a heat map, show shares of 1 as percent. */
  percent?: boolean;
  /** An x to draw a rule at. */
  cursor?: number;
  /** Pointing lists every line's value at that x. */
  readout?: boolean;
}

export const blankFigure: Figure = {
  title: "",
  xLabel: "",
  yLabel: "",
  lines: [],
  xRange: null,
  yRange: null,
  equalAxes: false,
  heat: null,
  xNames: [],
  yNames: [],
};

/** In another unit of length. */
export function scaled(figure: Figure, factors: { x?: number; y?: number }): Figure {
  const { x = 1, y = 1 } = factors;
  const range = (ends: Range | null, factor: number): Range | null =>
    ends && [ends[0] * factor, ends[1] * factor];
  return {
    ...figure,
    lines: figure.lines.map((line) => ({
      ...line,
      points: line.points.map(([a, b]) => [a && a * x, b && b * y]),
    })),
    xRange: range(figure.xRange, x),
    yRange: range(figure.yRange, y),
    heat: figure.heat && {
      ...figure.heat,
      x: figure.heat.x.map((a) => a * x),
      y: figure.heat.y.map((b) => b * y),
    },
  };
}

export type ColouredSeries = Series & { colour: number };

/** Those that have something to show. */
export function visibleLines({ lines }: Figure): ColouredSeries[] {
  return lines
    .map((line, i) => ({ ...line, colour: line.colour ?? i }))
    .filter(({ points }) => points.some(([, y]) => y !== null));
}

export function legendOf(figure: Figure): ColouredSeries[] {
  return visibleLines(figure).filter(({ label }) => label !== "");
}
