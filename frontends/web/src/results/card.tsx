import type { ComponentChildren } from "preact";
import { useContext, useId } from "preact/hooks";
import { Chart } from "../charts/chart.tsx";
import type { Figure } from "../charts/figure.ts";
import type { Place } from "../charts/marks.ts";
import { pictureOf, pngOf, svgOf } from "../charts/picture.ts";
import { ThemeContext } from "../charts/theme.ts";
import type { Table } from "../engine/types.ts";
import type { Work } from "../engine/work.ts";
import { useText } from "../text/text.ts";
import { csvOf, save } from "./save.ts";

interface Props {
  title: string;
  /** Of its downloads, without the extension. */
  name: string;
  work: Work<unknown>;
  hint?: string;
  figure?: Figure;
  /** Under a saved picture: what it assumes. */
  caption?: string;
  table?: Table;
  wide?: boolean;
  onPick?: (cell: Place) => void;
  children?: ComponentChildren;
}

/** One result, with its downloads. It is dimmed while it shows an answer to earlier inputs. */
export function Card({
  title,
  name,
  work,
  hint,
  figure,
  caption = "",
  table,
  wide,
  onPick,
  children,
}: Props) {
  const text = useText();
  const theme = useContext(ThemeContext);
  const heading = useId();
  const failed = work.error !== undefined && !work.busy;

  const files: Record<string, () => Blob | Promise<Blob>> = {};
  if (table) files.csv = () => csvOf(table);
  if (figure) {
    const picture = () => pictureOf({ ...figure, title }, caption, theme);
    files.svg = () => svgOf(picture());
    files.png = () => pngOf(picture());
  }

  return (
    <section class={wide ? "card wide" : "card"} aria-labelledby={heading} aria-busy={work.busy}>
      {work.busy && <progress aria-label={text.working} value={work.progress} />}
      <header>
        <h2 id={heading}>{title}</h2>
        <div class="downloads">
          {Object.entries(files).map(([kind, make]) => (
            <button
              key={kind}
              disabled={work.busy || failed}
              aria-label={text.download(kind.toUpperCase(), title)}
              onClick={() =>
                void Promise.resolve(make()).then((content) => save(`${name}.${kind}`, content))
              }
            >
              {kind.toUpperCase()}
            </button>
          ))}
        </div>
      </header>
      {hint && <p class="hint">{hint}</p>}
      <div class={failed ? "body stale" : "body"} inert={failed}>
        {work.value === undefined && work.busy && <div class="placeholder" />}
        {figure && <Chart figure={figure} onPick={onPick} />}
        {children}
      </div>
    </section>
  );
}
