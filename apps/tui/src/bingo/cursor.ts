import type { Card, CardCell } from '@parlour/engine/internal/bingo';

export interface Cursor {
  readonly card: number;
  readonly row: number;
  readonly column: number;
}

export const FIRST_CELL: Cursor = { card: 0, row: 0, column: 0 };

const STEPS: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

export function cellAt({ rows }: Card, { row, column }: Cursor): CardCell {
  return rows[row]![column]!;
}

/** A cell's place, row by row, as a `TicketCard` takes it. */
export function indexOfCell({ rows }: Card, { row, column }: Cursor): number {
  return row * rows[0]!.length + column;
}

/** Where an arrow leads, over cards that stand `across` abreast. Tab leads to the next card. */
export function moved(from: Cursor, key: string, hand: readonly Card[], across: number): Cursor {
  const step = STEPS[key];
  if (!step) return { ...from, card: (from.card + 1) % hand.length };
  const [height, width] = [hand[0]!.rows.length, hand[0]!.rows[0]!.length];
  const y = Math.floor(from.card / across) * height + from.row + step[0];
  const x = (from.card % across) * width + from.column + step[1];
  const card = Math.floor(y / height) * across + Math.floor(x / width);
  if (y < 0 || x < 0 || x >= across * width || card >= hand.length) return from;
  return { card, row: y % height, column: x % width };
}
