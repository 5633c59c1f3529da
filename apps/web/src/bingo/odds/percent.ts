/** A share as a percentage to two decimal places, which never rounds to never or to always. */
export function formatPercent(share: number): string {
  if (share > 0 && share < 0.0001) return '<0.01%';
  if (share < 1 && share > 0.9999) return '>99.99%';
  return `${Number((100 * share).toFixed(2))}%`;
}
