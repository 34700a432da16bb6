import type { Figure } from "../charts/figure.ts";
import type { Panel } from "../engine/types.ts";
import type { Text } from "../text/text.ts";

/** A panel of the library's, in the page's language. */
export function translated(panel: Panel, { library }: Text): Figure {
  return {
    ...panel,
    title: library(panel.title),
    xLabel: library(panel.xLabel),
    yLabel: library(panel.yLabel),
    lines: panel.lines.map((line) => ({ ...line, label: library(line.label) })),
  };
}
