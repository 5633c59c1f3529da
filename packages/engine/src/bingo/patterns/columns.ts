import type { Format } from '../formats.ts';
import { cellsOf, type Pattern } from './pattern.ts';

/**
 * The columns, from 0, in which none of these patterns needs a number, so that a caller may skip
 * their balls. A ticket with blanks or items has none, since any column may hold a number that counts.
 */
export function unusedColumns(format: Format, patterns: readonly Pattern[]): number[] {
  if (format.perRow ?? format.fingerprint) return [];
  const wanted = patterns.flatMap(({ alternatives }) => alternatives).reduce((a, b) => a | b, 0);
  const used = new Set(cellsOf(wanted & ~format.free).map((cell) => cell % format.columns.length));
  return format.columns.flatMap((_, column) => (used.has(column) ? [] : [column]));
}
