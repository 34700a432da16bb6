import * as Plot from "@observablehq/plot";
import { format } from "d3-format";
import type { Heat, Range } from "../engine/types.ts";
import { type Figure, visibleLines } from "./figure.ts";
import { edgesOf, heatMarks, readoutMarks, seriesMarks } from "./marks.ts";
import type { Theme } from "./theme.ts";

export const fontSize = 12;
export const fontFamily =
  'system-ui, "Hiragino Sans", "Yu Gothic UI", "Noto Sans CJK JP", sans-serif';

export type Drawing = SVGSVGElement & Plot.Plot;

const ruler = document.createElement("canvas").getContext("2d");

export function textWidth(text: string): number {
  if (!ruler) return text.length * fontSize;
  ruler.font = `${fontSize}px ${fontFamily}`;
  return ruler.measureText(text).width;
}

/** Without its middle, if it is wider than that. */
function shortened(text: string, width: number): string {
  const letters = Array.from(text);
  let fitted = text;
  for (let kept = Math.min(letters.length >> 1, 40); kept > 0 && textWidth(fitted) > width; --kept)
    fitted = [...letters.slice(0, kept), "…", ...letters.slice(-kept)].join("");
  return fitted;
}

function extent(values: (number | null)[]): Range {
  const known = values.filter((value) => value !== null);
  if (known.length === 0) return [0, 1];
  return [known.reduce((a, b) => Math.min(a, b)), known.reduce((a, b) => Math.max(a, b))];
}

function domainOf(figure: Figure, axis: 0 | 1): Range {
  const given = axis === 0 ? figure.xRange : figure.yRange;
  if (given) return given;
  if (figure.heat) return extent(edgesOf(axis === 0 ? figure.heat.x : figure.heat.y));
  const [low, high] = extent(
    figure.lines.flatMap(({ points }) => points.map((point) => point[axis])),
  );
  const margin = high > low ? (high - low) * 0.03 : Math.abs(high) * 0.05 || 1;
  return [low - margin, high + margin];
}

function widened([low, high]: Range, span: number): Range {
  return [(low + high - span) / 2, (low + high + span) / 2];
}

const widest = (names: string[]) => Math.max(...names.map(textWidth)) + 12;

/** A map's columns are too narrow for their names. */
function slanted({ xNames, heat }: Figure, innerWidth: number): boolean {
  return heat !== null && xNames.length > 0 && widest(xNames) > innerWidth / xNames.length;
}

/** In pixels, around the axes. */
function marginsOf(figure: Figure, width: number) {
  const { xNames, yNames, yLabel } = figure;
  const marginLeft = yNames.length > 0 ? Math.min(widest(yNames), width * 0.4) : 46;
  const marginRight = 14;
  return {
    marginTop: yLabel && yNames.length === 0 ? 28 : 8,
    marginRight,
    marginBottom: slanted(figure, width - marginLeft - marginRight)
      ? 0.75 * Math.min(widest(xNames), 170) + 16
      : 42,
    marginLeft,
  };
}

function heightOf(figure: Figure, width: number, x: Range, y: Range): number {
  if (figure.yNames.length > 0)
    return Math.max(figure.yNames.length * 16, Math.min(figure.yNames.length * 44, 300));
  if (figure.equalAxes)
    return Math.min(Math.max((width * (y[1] - y[0])) / (x[1] - x[0]), 140), 380);
  return Math.min(Math.max(width * (figure.heat ? 0.75 : 0.5), 190), figure.heat ? 380 : 250);
}

function colourScale(heat: Heat, theme: Theme): Plot.ScaleOptions {
  const domain = heat.range ?? [0, extent(heat.values)[1] || 1];
  return {
    type: "linear",
    domain,
    ...(heat.diverging ? { range: theme.diverging, interpolate: "lab" } : { scheme: "viridis" }),
  };
}

/** Every name that there is room for, and the last in any case. */
function namedTicks(names: string[], room: number) {
  const stride = Math.max(Math.ceil(names.length / Math.max(room, 1)), 1);
  return {
    ticks: names.map((_, i) => i).filter((i) => (names.length - 1 - i) % stride === 0),
    tickFormat: (i: number) => names[i] ?? "",
  };
}

function axesOf(figure: Figure, width: number, left: number): Plot.Markish[] {
  const { xNames, yNames, heat } = figure;
  const both = { labelArrow: "none", tickSize: 0, tickPadding: 7 } as const;
  const xTicks = heat
    ? {
        ...namedTicks(
          xNames.map((name) => shortened(name, 170)),
          width / 15,
        ),
        tickRotate: slanted(figure, width) ? -45 : 0,
      }
    : namedTicks(xNames, width / 46);
  const yTicks = namedTicks(
    yNames.map((name) => shortened(name, left - 8)),
    Infinity,
  );
  return [
    Plot.axisX({
      ...both,
      label: figure.xLabel || null,
      labelAnchor: "center",
      labelOffset: 38,
      ...(xNames.length > 0 ? xTicks : { tickSpacing: 64 }),
    }),
    Plot.axisY({
      ...both,
      label: figure.yLabel || null,
      ...(yNames.length > 0
        ? yTicks
        : { tickSpacing: 44, tickFormat: figure.percent && !heat ? format(".0%") : undefined }),
    }),
    heat
      ? null
      : [
          Plot.gridY({ tickSpacing: 44 }),
          xNames.length > 0 ? null : Plot.gridX({ tickSpacing: 64 }),
        ],
  ];
}

function styleOf(theme: Theme) {
  return { color: theme.ink, fontFamily, fontSize: `${fontSize}px`, overflow: "visible" };
}

export function draw(figure: Figure, theme: Theme, width: number): Drawing {
  const margins = marginsOf(figure, width);
  const innerWidth = width - margins.marginLeft - margins.marginRight;
  let [x, y] = [domainOf(figure, 0), domainOf(figure, 1)];
  const innerHeight = heightOf(figure, innerWidth, x, y);
  if (figure.equalAxes) {
    const perPixel = Math.max((x[1] - x[0]) / innerWidth, (y[1] - y[0]) / innerHeight);
    [x, y] = [widened(x, perPixel * innerWidth), widened(y, perPixel * innerHeight)];
  }
  const heat = figure.heat && heatMarks(figure, figure.heat, theme, [innerWidth, innerHeight]);
  const { cursor } = figure;
  return Plot.plot({
    ...margins,
    width,
    height: innerHeight + margins.marginTop + margins.marginBottom,
    style: styleOf(theme),
    x: { domain: x },
    y: { domain: y },
    color: figure.heat ? colourScale(figure.heat, theme) : undefined,
    marks: [
      axesOf(figure, innerWidth, margins.marginLeft),
      heat?.under,
      cursor !== undefined && cursor >= x[0] && cursor <= x[1]
        ? Plot.ruleX([cursor], { strokeDasharray: "2 4" })
        : null,
      visibleLines(figure).map((line) => seriesMarks(line, theme, line.label === "")),
      heat?.over,
      figure.readout ? readoutMarks(figure, theme) : null,
    ],
  }) as Drawing;
}

/** The scale of a heat map's colours. */
export function drawScale(figure: Figure, theme: Theme): Drawing[] {
  if (!figure.heat) return [];
  const scale = Plot.legend({
    color: colourScale(figure.heat, theme),
    label: figure.heat.label,
    ticks: 4,
    tickFormat: figure.percent ? format(".0%") : undefined,
    width: 280,
    height: 56,
    marginBottom: 28,
    marginLeft: 20,
    marginRight: 20,
    style: styleOf(theme),
  });
  return [scale as Drawing];
}
