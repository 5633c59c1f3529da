import type { Accounts } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import type { Box } from '../shapes.ts';
import type { Lettering } from './lettering.ts';
import { MUTED, type Pen } from './pen.ts';
import { countLines, sectionsOf, totalOf, type Row } from './sections.ts';

/** The heights of a line: the most that looks well, the least in one column, and the least of all. */
const [TALLEST, SNUG, LOWEST] = [17, 11.5, 10.5];
const GUTTER = 20;
const HAIRLINE = '#d0d0d0';

type Line = Row & { readonly isHeading?: true };

/** Draws the accounts' sections within a box, in two columns if one will not hold them. */
export function drawTable(pen: Pen, box: Box, accounts: Accounts, lettering: Lettering): void {
  // Two lines are kept spare, so that no column need end with a heading.
  const sections = sectionsOf(accounts, lettering, 2 * Math.floor(box.height / LOWEST) - 2);
  if (sections.length === 0) {
    pen.write(t('screen.print.takings.nothing'), box.x, box.y + 30, { size: 10, colour: MUTED });
    return;
  }
  const lines = sections.flatMap(({ heading, rows }): (Line | undefined)[] => [
    undefined,
    { what: heading, detail: '', ...totalOf(rows), isHeading: true },
    ...rows,
  ]);
  const upper = lines.slice(0, Math.ceil(lines.length / 2));
  const half = upper.findLastIndex((line) => line && !line.isHeading) + 1;
  const isSingle = countLines(sections) * SNUG <= box.height;
  const rest = lines.slice(half);
  const columns = isSingle
    ? [lines]
    : [lines.slice(0, half), rest[0] ? [undefined, ...rest] : rest];
  const height = Math.min(TALLEST, box.height / Math.max(...columns.map(({ length }) => length)));
  const width = (box.width + GUTTER) / columns.length - GUTTER;
  const size = Math.min(isSingle ? 10 : 7.5, 0.7 * height);
  const sumOf = (line?: Line): string =>
    line?.amount === undefined ? '' : lettering.sum(line.amount);
  const widest = (texts: string[]): number =>
    size * (1 + Math.max(...texts.map((text) => pen.measure(text, 'words'))));
  const sumWidth = widest(lines.map(sumOf));
  const detailed = lines.map((line) => (line?.detail ? line.what : ''));
  const whatWidth = Math.min(widest(detailed) + size, 0.5 * (width - sumWidth));

  for (const [column, some] of columns.entries()) {
    const x = box.x + column * (width + GUTTER);
    for (const [index, line] of some.entries()) {
      if (!line) continue;
      const bottom = box.y + (index + 1) * height;
      const y = bottom - (height - 0.7 * size) / 2;
      const end = line.amount === undefined ? width : width - sumWidth;
      const look = line.isHeading ? { size: 1.15 * size } : { size, smallest: 0.85 * size };
      pen.write(line.what, x, y, { ...look, room: line.detail ? whatWidth - size / 2 : end });
      pen.write(line.detail, x + whatWidth, y, { ...look, room: end - whatWidth, colour: MUTED });
      pen.write(sumOf(line), x + width, y, { ...look, anchor: 'end' });
      pen.rule(x, bottom, width, line.isHeading ? undefined : HAIRLINE);
    }
  }
}
