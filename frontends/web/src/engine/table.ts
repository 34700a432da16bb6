import type { Cell, Column, Table } from "./types.ts";

export type Row = Partial<Record<string, Cell>>;

/** The rows, by column name. */
export function records({ columns, rows }: Table): Row[] {
  return rows.map((cells) => Object.fromEntries(columns.map(({ name }, i) => [name, cells[i]])));
}

export function numberIn(row: Row | undefined, column: string): number | null {
  const cell = row?.[column];
  return typeof cell === "number" ? cell : null;
}

export function textIn(row: Row | undefined, column: string): string {
  return String(row?.[column] ?? "");
}

/** Tables with the same columns, one under another. */
export function joined(tables: Table[]): Table {
  return { columns: tables[0]?.columns ?? [], rows: tables.flatMap(({ rows }) => rows) };
}

export function selected(table: Table, names: string[]): Table {
  const places = names.map((name) => table.columns.findIndex((column) => column.name === name));
  const pick = <T>(items: T[]) =>
    places.flatMap((place) => (place < 0 ? [] : items.slice(place, place + 1)));
  return { columns: pick(table.columns), rows: table.rows.map(pick) };
}

/** With the column of that name in another unit. */
export function rescaled({ columns, rows }: Table, column: Column, factor: number): Table {
  const at = columns.findIndex(({ name }) => name === column.name);
  const convert = (cell: Cell, i: number) =>
    i === at && typeof cell === "number" ? cell * factor : cell;
  return { columns: columns.with(at, column), rows: rows.map((cells) => cells.map(convert)) };
}
