import { FORMATS } from '../packages/engine/src/bingo/formats.ts';
import { BulkWords } from '../packages/rng/src/bulk.ts';
import { integerBelow } from '../packages/rng/src/integers.ts';
import { openStream, type WordSource } from '../packages/rng/src/stream.ts';

// Baselines: each job as one would first write it, with arrays and sets, on the same generator.

const PLACES = [0, 1, 2, 3, 4];
const FREE = 0;

/** Deals `lotto75` tickets under 35 balls, and counts the corners, diagonals and full ones. */
export function plainLottery(tickets: number): number {
  const source = openSource();
  const drawn = new Set(pick(source, 35, 1, 75));
  const isDrawn = (number: number): boolean => drawn.has(number);
  let prizes = 0;
  for (let serial = 1; serial <= tickets; serial++) {
    const card = dealColumns(source);
    if ([card[0]![0]!, card[0]![4]!, card[4]![0]!, card[4]![4]!].every(isDrawn)) prizes++;
    if (card.every((column, c) => isDrawn(column[c]!) && isDrawn(column[4 - c]!))) prizes++;
    if (card.every((column) => column.every(isDrawn))) prizes++;
  }
  return prizes;
}

/** Plays one `us75` card until it has a line, so many times, and gives the mean number of calls. */
export function plainLineGames(games: number): number {
  const source = openSource();
  let calls = 0;
  for (let game = 0; game < games; game++) {
    const card = dealColumns(source);
    card[2]![2] = FREE;
    const lines = [
      ...card,
      ...PLACES.map((row) => card.map((column) => column[row]!)),
      card.map((column, c) => column[c]!),
      card.map((column, c) => column[4 - c]!),
    ];
    const marked = new Set([FREE]);
    while (!lines.some((line) => line.every((number) => marked.has(number)))) {
      marked.add(1 + integerBelow(source, 75));
    }
    calls += marked.size - 1;
  }
  return calls / games;
}

/** Deals `uk90` strips, each as 18 rows, starting a strip again whenever it reaches a dead end. */
export function plainStrips(count: number): (number | null)[][][] {
  const source = openSource();
  const strips = [];
  while (strips.length < count) {
    const strip = tryStrip(source);
    if (strip) strips.push(strip);
  }
  return strips;
}

/** Each ticket's emptiest row takes one number of a column, and the emptiest of all the rest. */
function tryStrip(source: WordSource): (number | null)[][] | undefined {
  const rows = Array.from({ length: 18 }, () => Array<number | null>(9).fill(null));
  const filled = rows.map(() => 0);
  for (const [c, { low, high }] of FORMATS.uk90.columns.entries()) {
    const numbers = pick(source, high - low + 1, low, high);
    const order = pick(source, 18, 0, 17).sort((a, b) => filled[a]! - filled[b]!);
    const tickets = [0, 1, 2, 3, 4, 5].map((t) => order.filter((r) => Math.floor(r / 3) === t));
    const chosen = [...new Set([...tickets.map((own) => own[0]!), ...order])];
    chosen.length = numbers.length;
    for (const own of tickets) {
      const places = own.filter((r) => chosen.includes(r)).sort((a, b) => a - b);
      const column = numbers.splice(0, places.length).sort((a, b) => a - b);
      for (const r of places) rows[r]![c] = column.shift()!;
    }
    if (chosen.some((r) => ++filled[r]! > 5)) return undefined;
  }
  return rows;
}

function dealColumns(source: WordSource): number[][] {
  return FORMATS.lotto75.columns.map(({ low, high }) => pick(source, 5, low, high));
}

function pick(source: WordSource, count: number, low: number, high: number): number[] {
  const picked = new Set<number>();
  while (picked.size < count) picked.add(low + integerBelow(source, high - low + 1));
  return [...picked];
}

function openSource(): WordSource {
  return new BulkWords(openStream('bench', 'plain'));
}
