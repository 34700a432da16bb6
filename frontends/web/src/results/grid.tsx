import { format } from "d3-format";
import { useMemo, useState } from "preact/hooks";
import type { Cell, Column, Table } from "../engine/types.ts";
import { useText } from "../text/text.ts";

interface Props {
  label: string;
  table: Table;
  /** Rows at first; each press of the button doubles them. */
  rows?: number;
  /** What to show for a text of this column. */
  word?: (text: string, column: string) => string;
}

/** d3 reads fmt's specifications, but keeps the trailing zeros of "g" unless told. */
function shown(value: number, { rounding }: Column): string {
  return format(rounding.replace("g", "~g"))(value);
}

function compare(a: Cell = null, b: Cell = null): number {
  if (typeof a === "string" && typeof b === "string")
    return a.localeCompare(b, undefined, { numeric: true });
  return Number(a) - Number(b);
}

/** A table that sorts by any column. */
export function Grid({ label, table, rows = 100, word }: Props) {
  const text = useText();
  const [count, setCount] = useState(rows);
  const [order, setOrder] = useState<{ column: string; sign: number }>();
  const { columns } = table;

  const sorted = useMemo(() => {
    const at = table.columns.findIndex(({ name }) => name === order?.column);
    if (!order || at < 0) return table.rows;
    const empty = (row: Cell[]) => Number(row[at] === null);
    return table.rows.toSorted((a, b) => empty(a) - empty(b) || order.sign * compare(a[at], b[at]));
  }, [table, order]);
  const visible = sorted.slice(0, count);
  const kinds = columns.map((_, i) =>
    visible.some((row) => typeof row[i] === "string") ? "words" : "number",
  );
  const content = (cell: Cell = null, column: Column) =>
    typeof cell === "number"
      ? shown(cell, column)
      : cell === null
        ? "–"
        : (word ?? text.library)(cell, column.name);

  return (
    <>
      <div class="scroller" role="group" aria-label={label} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {columns.map(({ name, unit }, i) => {
                const sign = order?.column === name ? order.sign : 0;
                return (
                  <th
                    key={name}
                    scope="col"
                    class={kinds[i]}
                    aria-sort={sign === 0 ? undefined : sign > 0 ? "ascending" : "descending"}
                  >
                    <button
                      onClick={() =>
                        setOrder({ column: name, sign: -sign || (kinds[i] === "words" ? 1 : -1) })
                      }
                    >
                      {text.column(name)}
                      {unit && <small>{text.library(unit)}</small>}
                    </button>
                  </th>
                );
              })}
            </tr>
          </thead>
          <tbody>
            {visible.map((row, n) => (
              <tr key={n}>
                {columns.map((column, i) => (
                  <td key={column.name} class={kinds[i]}>
                    {content(row[i], column)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {sorted.length > count && (
        <button class="plain more" onClick={() => setCount(2 * count)}>
          {text.moreRows(count, sorted.length)}
        </button>
      )}
    </>
  );
}
