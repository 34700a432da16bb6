/** A chance is never rounded to certainty or to none. */
export function percent(share: number | null): string {
  if (share === null) return "–";
  // Below this, a distance from 0 or 1 is the rounding of a sum.
  const noise = 1e-9;
  if (share > noise && share < 0.0005) return "<0.1%";
  if (share < 1 - noise && share >= 0.9995) return ">99.9%";
  if (share >= 1 - noise) return "100%";
  return `${(100 * share).toFixed(1)}%`;
}

export function fixed(value: number | null, decimals: number): string {
  return value === null ? "–" : value.toFixed(decimals);
}
