import { formatNumber } from '../words.ts';
import type { Format } from './formats.ts';

const SCALES = ['million', 'billion', 'trillion', 'quadrillion', 'quintillion'];

/** Says how rare a full ticket is, so that nobody takes its absence for a fault. */
export function fullTicketNote(format: Format, balls: number): string {
  const cells = format.rows * format.columns.length;
  if (balls < cells) return `A full ticket takes at least ${cells} balls.`;
  if (balls === format.balls) return `With all ${balls} balls drawn, every ticket is full.`;
  // Each cell in turn must be among the drawn balls that the earlier cells have not taken.
  let oneIn = 1;
  for (let cell = 0; cell < cells; cell++) oneIn *= (format.balls - cell) / (balls - cell);
  return `A full ticket by ${balls} balls is a 1 in ${roughly(oneIn)} event.`;
}

function roughly(number: number): string {
  const thousands = Math.floor(Math.log10(number) / 3);
  const scale = SCALES[thousands - 2];
  if (scale) return `${Number((number / 1000 ** thousands).toPrecision(3))} ${scale}`;
  return number < 10 ? String(Number(number.toFixed(1))) : formatNumber(Math.round(number));
}
