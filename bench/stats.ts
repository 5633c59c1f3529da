import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ROUNDS, wonRounds } from './stats-rounds.ts';
import type { Measurement } from './table.ts';
import { PARLOUR, timePairs, untilShown } from './timing.ts';

const PAIRS = 7;

/** The first frame of the statistics over many stored rounds, against that over a single one. */
export async function measure(): Promise<Measurement[]> {
  const [many, one] = [storeRounds(ROUNDS), storeRounds(1)];
  const open = (data: string, text: string): ReturnType<typeof untilShown> =>
    untilShown(
      [
        `--import=data:text/javascript,process.env.PARLOUR_DATA=${JSON.stringify(data)}`,
        PARLOUR,
        'bulls',
        'stats',
      ],
      text,
    );
  try {
    const times = await timePairs(
      open(many, '10,000 rounds played'),
      open(one, '1 round played'),
      PAIRS,
    );
    const target = { on: 'figure', bound: 'at most', limit: 1000 } as const;
    return [{ name: 'First frame of parlour bulls stats, 10,000 rounds', ...times, target }];
  } finally {
    for (const folder of [many, one]) rmSync(folder, { recursive: true });
  }
}

/** Makes a data folder that holds so many rounds. */
function storeRounds(rounds: number): string {
  const data = mkdtempSync(join(tmpdir(), 'parlour-stats-'));
  for (const [key, text] of wonRounds(rounds)) {
    mkdirSync(dirname(join(data, key)), { recursive: true });
    writeFileSync(join(data, `${key}.json`), text);
  }
  return data;
}
