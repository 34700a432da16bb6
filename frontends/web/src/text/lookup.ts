/** A word that the table lacks stays as it is, so what the library adds later still shows. */
export function lookup(table: Record<string, string>): (word: string) => string {
  const words = new Map(Object.entries(table));
  return (word) => words.get(word) ?? word;
}
