import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { draw, type Drawing, drawScale } from "./draw.ts";
import { type Figure, legendOf } from "./figure.ts";
import { cellAt, type Place } from "./marks.ts";
import { seriesColour, ThemeContext } from "./theme.ts";

interface Props {
  figure: Figure;
  /** For a click on a heat map. The same must be possible by keyboard in some other way. */
  onPick?: (cell: Place) => void;
}

export function Chart({ figure, onPick }: Props) {
  const theme = useContext(ThemeContext);
  const frame = useRef<HTMLDivElement>(null);
  const drawn = useRef<Drawing>(null);
  const [width, setWidth] = useState(0);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) =>
      setWidth(Math.floor(entry?.contentRect.width ?? 0)),
    );
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (width === 0) return;
    // A map with many named columns scrolls sideways, and keeps a name for each.
    const least = figure.heat && figure.xNames.length > 12 ? 15 * figure.xNames.length + 170 : 0;
    drawn.current = draw(figure, theme, Math.max(width, least));
    const parts = [...drawScale(figure, theme), drawn.current];
    for (const part of parts) part.setAttribute("aria-hidden", "true");
    frame.current?.replaceChildren(...parts);
  }, [figure, theme, width]);

  const pick = ({ clientX, clientY }: MouseEvent) => {
    const drawing = drawn.current;
    if (!drawing || !figure.heat) return;
    const { left, top } = drawing.getBoundingClientRect();
    const on = (axis: "x" | "y", pixels: number) => Number(drawing.scale(axis)?.invert?.(pixels));
    const cell = cellAt(figure.heat, { x: on("x", clientX - left), y: on("y", clientY - top) });
    if (cell) onPick?.(cell);
  };

  const legend = legendOf(figure);
  return (
    <div class="chart">
      {legend.length > 1 && (
        <ul class="legend">
          {legend.map(({ label, colour, style }, i) => (
            <li key={i}>
              <span class={`swatch ${style}`} style={{ color: seriesColour(theme, colour) }} />
              {label}
            </li>
          ))}
        </ul>
      )}
      <div
        ref={frame}
        class={onPick ? "drawing pickable" : "drawing"}
        role="img"
        aria-label={[figure.title, figure.heat?.label, figure.yLabel, figure.xLabel]
          .filter(Boolean)
          .join("; ")}
        onClick={pick}
      />
    </div>
  );
}
