import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Measurement } from './table.ts';
import { PARLOUR, timePairs, wholeProcess, type Timer } from './timing.ts';

const PAIRS = 5;
const LONGEST_MS = 3000;

/**
 * The whole command, writing 1,000 cards as a PDF. The baseline is the same command writing one
 * card, which is the cost of starting and of loading the PDF library and the fonts.
 */
export async function measure(): Promise<Measurement[]> {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-print-'));
  const cards = (format: string, count: number): Timer =>
    wholeProcess([
      ...[PARLOUR, 'bingo', 'tickets', '--format', format, '--count', `${count}`],
      ...['--seed', 'benchmark', '--force', '--pdf', join(folder, 'cards.pdf')],
    ]);
  try {
    const measurements: Measurement[] = [];
    for (const format of ['lotto75', 'uk90']) {
      measurements.push({
        name: `1,000 ${format} cards, against one`,
        ...(await timePairs(cards(format, 1000), cards(format, 1), PAIRS)),
        target: { on: 'figure', bound: 'at most', limit: LONGEST_MS },
      });
    }
    return measurements;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
