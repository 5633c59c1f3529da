import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Measurement } from './table.ts';
import { PARLOUR, timePairs, wholeProcess, type Timer } from './timing.ts';

const PAIRS = 5;
const LONGEST_MS = 3000;

const GAMES = {
  lotto75: '--format lotto75',
  uk90: '--format uk90',
  '5×5 deck': '--deck meeting --size 5',
};

/**
 * The whole command, writing 1,000 cards as a PDF. The baseline is the same command writing one
 * card, which is the cost of starting and of loading the PDF library and the fonts.
 */
export async function measure(): Promise<Measurement[]> {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-print-'));
  const cards = (game: string, count: number): Timer =>
    wholeProcess([
      ...[PARLOUR, 'bingo', 'tickets', ...game.split(' '), '--count', `${count}`],
      ...['--seed', 'benchmark', '--force', '--pdf', join(folder, 'cards.pdf')],
    ]);
  try {
    const measurements: Measurement[] = [];
    for (const [name, game] of Object.entries(GAMES)) {
      measurements.push({
        name: `1,000 ${name} cards, against one`,
        ...(await timePairs(cards(game, 1000), cards(game, 1), PAIRS)),
        target: { on: 'figure', bound: 'at most', limit: LONGEST_MS },
      });
    }
    return measurements;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
