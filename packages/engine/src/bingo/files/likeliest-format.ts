import { FORMATS, type Format, type FormatId } from '../formats.ts';
import { hasCell } from '../patterns/pattern.ts';
import { columnSets, isInColumn, validateTicket } from '../tickets/validate.ts';
import type { Found } from './found.ts';

const SAMPLED_TICKETS = 20;

/** The format that fits best, among those that make some ticket valid if there are any. */
export function likeliestFormat(ticketsAs: (format: Format) => readonly Found[]): FormatId {
  const fits = Object.values(FORMATS).map((format) => {
    const grids = ticketsAs(format)
      .slice(0, SAMPLED_TICKETS)
      .map(({ rows }) => rows);
    const hasValid = grids.some((rows) => validateTicket(format, rows).ok);
    return { id: format.id, fit: Number(hasValid) + fitOf(format, grids) };
  });
  const best = fits.reduce((best, next) => (next.fit > best.fit ? next : best));
  return best.fit > 0.5 ? best.id : 'lotto75';
}

/** The share of cells that hold a number of their own column, or a blank that is allowed. */
export function fitOf(format: Format, grids: readonly unknown[]): number {
  const cells = grids.flatMap((rows) => fitOfCells(format, rows));
  return cells.filter(Boolean).length / Math.max(1, cells.length);
}

function fitOfCells(format: Format, rows: unknown): boolean[] {
  if (!Array.isArray(rows)) return [false];
  const width = format.columns.length;
  const sets = columnSets(format);
  return rows.slice(0, format.rows + 1).flatMap((row: unknown, r) => {
    const cells: unknown[] = Array.isArray(row) ? row.slice(0, 2 * width) : [];
    const numbers = cells.filter((cell) => cell !== null).length;
    const rowFits = cells.length === width && numbers === (format.perRow ?? numbers);
    return format.columns.flatMap((_, c) => {
      const cell = cells[c];
      if (hasCell(format.free, r * width + c)) return cell === null;
      if (cell === null && format.perRow) return [];
      return rowFits && sets.some((columns) => isInColumn(cell, columns[c]!));
    });
  });
}
