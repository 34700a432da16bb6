import * as Plot from "@observablehq/plot";
import { format } from "d3-format";
import type { Heat, Range } from "../engine/types.ts";
import { type ColouredSeries, type Figure, legendOf } from "./figure.ts";
import { seriesColour, type Theme } from "./theme.ts";

export interface Place {
  x: number;
  y: number;
}

interface HeatCell extends Place {
  value: number | null;
  xEdges: number[];
  yEdges: number[];
}

const plain = format(".4~r");

function valueFormat(figure: Figure) {
  return figure.percent ? format(".1%") : plain;
}

export function seriesMarks(
  { points, style, colour }: ColouredSeries,
  theme: Theme,
  thin: boolean,
): Plot.Markish {
  const ink = seriesColour(theme, colour);
  const line = {
    stroke: ink,
    strokeWidth: thin ? 1 : 2.25,
    strokeOpacity: thin ? 0.45 : 1,
    clip: true,
  };
  switch (style) {
    case "line":
      return Plot.line(points, line);
    case "dashed":
      return Plot.line(points, { ...line, strokeWidth: 1.5, strokeDasharray: "4 5" });
    case "points":
      return Plot.dot(points, {
        fill: ink,
        ...(points.length === 1 ? { r: 5, stroke: theme.paper } : { r: 2, fillOpacity: 0.8 }),
        clip: true,
      });
    case "line_and_points":
      return [
        Plot.line(points, { ...line, strokeWidth: 1.5, strokeOpacity: 1 }),
        Plot.dot(points, { fill: ink, r: 2.5 }),
      ];
    case "outline":
      return Plot.line(points, { stroke: ink, strokeWidth: 1, curve: "linear-closed", clip: true });
    case "filled":
      return Plot.line(points, {
        stroke: ink,
        strokeWidth: 1,
        fill: ink,
        fillOpacity: 0.2,
        curve: "linear-closed",
        clip: true,
      });
  }
}

/** Neighbours meet halfway. */
export function edgesOf(centres: number[]): number[] {
  const [first = 0, second = first + 1] = centres;
  const last = centres.at(-1) ?? 0;
  const inner = centres.slice(1).map((centre, i) => (centre + (centres[i] ?? centre)) / 2);
  return [first - (second - first) / 2, ...inner, last + (last - (centres.at(-2) ?? last - 1)) / 2];
}

/** The centre of the cell that holds a place. */
export function cellAt(heat: Heat, place: Place): Place | undefined {
  const centre = (centres: number[], at: number) =>
    centres[edgesOf(centres).findIndex((edge) => edge > at) - 1];
  const [x, y] = [centre(heat.x, place.x), centre(heat.y, place.y)];
  return x === undefined || y === undefined ? undefined : { x, y };
}

export function heatMarks(
  figure: Figure,
  heat: Heat,
  theme: Theme,
  [width, height]: Range,
): { under: Plot.Markish; over: Plot.Markish } {
  const [xEdges, yEdges] = [edgesOf(heat.x), edgesOf(heat.y)];
  const cells = heat.y
    .flatMap((y, j) =>
      heat.x.map((x, i): HeatCell => ({
        x,
        y,
        value: heat.values[j * heat.x.length + i] ?? null,
        xEdges: xEdges.slice(i, i + 2),
        yEdges: yEdges.slice(j, j + 2),
      })),
    )
    .filter(({ value }) => value !== null);
  const place = (at: number, label: string, names: string[]) =>
    names[at] ?? `${label}: ${plain(at)}`;
  const title = ({ x, y, value }: HeatCell) =>
    [
      place(y, figure.yLabel, figure.yNames),
      place(x, figure.xLabel, figure.xNames),
      `${heat.label}: ${valueFormat(figure)(value ?? 0)}`,
    ].join("\n");
  const roomy = width / heat.x.length >= 40 && height / heat.y.length >= 16;
  const numbers = Plot.text(heat.diverging && roomy ? cells : [], {
    x: "x",
    y: "y",
    text: ({ value }: HeatCell) => format(".0%")(value ?? 0),
    // The ends of the scale are as far from the paper as the ink is.
    fill: ({ value }: HeatCell) => (Math.abs(value ?? 0) > 0.8 ? theme.paper : theme.ink),
  });
  return {
    under: [
      Plot.rect(cells, {
        x1: (cell: HeatCell) => cell.xEdges[0],
        x2: (cell: HeatCell) => cell.xEdges[1],
        y1: (cell: HeatCell) => cell.yEdges[0],
        y2: (cell: HeatCell) => cell.yEdges[1],
        fill: "value",
        shapeRendering: "crispEdges",
        inset: figure.yNames.length > 0 ? 0.5 : 0,
      }),
      numbers,
    ],
    over: Plot.tip(
      cells,
      Plot.pointer({ x: "x", y: "y", title, fill: theme.paper, lineWidth: 30 }),
    ),
  };
}

export function readoutMarks(figure: Figure, theme: Theme): Plot.Markish {
  const byX = new Map<number, string[]>();
  for (const { label, points } of legendOf(figure)) {
    for (const [x, y] of points) {
      if (x === null || y === null) continue;
      const heading = figure.xNames[x] ?? `${figure.xLabel}: ${plain(x)}`;
      byX.set(x, [...(byX.get(x) ?? [heading]), `${label}: ${valueFormat(figure)(y)}`]);
    }
  }
  const rows = [...byX].map(([x, lines]) => ({ x, title: lines.join("\n") }));
  return [
    Plot.ruleX(rows, Plot.pointerX({ x: "x", strokeOpacity: 0.4 })),
    Plot.tip(
      rows,
      Plot.pointerX({
        x: "x",
        title: "title",
        frameAnchor: "middle",
        fill: theme.paper,
        lineWidth: 30,
      }),
    ),
  ];
}
