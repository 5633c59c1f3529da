import { fail, type Failure } from '../../result.ts';
import { formatNumber } from '../../words.ts';
import { FORMATS, type Format } from '../formats.ts';
import { keepsToColumns, numbersIn } from './grid.ts';
import type { Line, Row } from './lines.ts';

/** Says so if a file in which no ticket could be read has several of them abreast. */
export function findSideBySide(lines: readonly Line[]): Failure | undefined {
  const rows = lines.filter((line) => line.kind === 'row').slice(0, 2);
  const fits = (format: Format): boolean => rows.every((row) => holdsSeveralRows(format, row));
  if (rows.length < 2 || !Object.values(FORMATS).some(fits)) return undefined;
  const line = `Line ${formatNumber(rows[0]!.number)}`;
  return fail('side-by-side', `${line} has tickets side by side; put them one below the other.`);
}

function holdsSeveralRows(format: Format, { cells }: Row): boolean {
  const numbers = numbersIn(cells);
  const width = format.columns.length;
  const perRow = format.perRow ?? width;
  const count = numbers.length / perRow;
  if (!Number.isInteger(count) || count < 2) return false;
  // Without gaps between them, the rows could be those of one ticket on a line.
  if (count > 2 && format.perRow && cells.length < count * width) return false;
  if (count === format.rows && cells.length <= count * width + 1) return false;
  return Array.from({ length: count }, (_, at) =>
    numbers.slice(at * perRow, (at + 1) * perRow),
  ).every((row) =>
    format.perRow ? row.every((n, c) => n > (row[c - 1] ?? 0)) : keepsToColumns(format, row),
  );
}
