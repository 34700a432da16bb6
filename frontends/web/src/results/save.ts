import { csvFormatRows } from "d3-dsv";
import type { Cell, Table } from "../engine/types.ts";

export function save(name: string, content: Blob) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  // A browser that asks where to save reads the content only then.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The command's columns, with every digit. */
export function csvOf({ columns, rows }: Table): Blob {
  // A spreadsheet would run a text that starts like this as a formula.
  const field = (cell: Cell) =>
    typeof cell === "string" ? cell.replace(/^[=+\-@\t\r]/, "'$&") : String(cell ?? "");
  const lines = [columns.map(({ name }) => name), ...rows].map((cells) => cells.map(field));
  return new Blob([csvFormatRows(lines), "\n"], { type: "text/csv" });
}
