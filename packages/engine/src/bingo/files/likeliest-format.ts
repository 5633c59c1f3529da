import { FORMATS, type Format, type FormatId } from '../formats.ts';
import { hasCell } from '../patterns/pattern.ts';
import { columnSets, isInColumn } from '../tickets/validate.ts';
import type { Found } from './found.ts';

const SAMPLED_TICKETS = 20;

/** The format under which most numbers stand in their own column and most blanks are allowed. */
export function likeliestFormat(ticketsAs: (format: Format) => readonly Found[]): FormatId {
  const fits = Object.values(FORMATS).map((format) => {
    const tickets = ticketsAs(format).slice(0, SAMPLED_TICKETS);
    const cells = tickets.flatMap(({ rows }) => fitOfCells(format, rows));
    return { id: format.id, fit: cells.filter(Boolean).length / Math.max(1, cells.length) };
  });
  const best = fits.reduce((best, next) => (next.fit > best.fit ? next : best));
  return best.fit > 0.5 ? best.id : 'lotto75';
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
