import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openStream } from '../packages/rng/src/stream.ts';
import { pickSecret, randomCode } from '../packages/engine/src/bulls-and-cows/code.ts';
import { bullsGame } from '../packages/engine/src/bulls-and-cows/game.ts';
import { guessMove } from '../packages/engine/src/bulls-and-cows/moves.ts';
import { RULE_SETS } from '../packages/engine/src/bulls-and-cows/rules.ts';
import { formatRecord } from '../packages/engine/src/record.ts';
import { folderOf } from '../packages/engine/src/saves.ts';
import type { Measurement } from './table.ts';
import { PARLOUR, timePairs, untilShown } from './timing.ts';

const GAMES = 10_000;
const MISSES = 5;
const PAIRS = 7;
const HOUR_MS = 3_600_000;

/** The first frame of the statistics over many stored rounds, against that over a single one. */
export async function measure(): Promise<Measurement[]> {
  const [many, one] = [storeRounds(GAMES), storeRounds(1)];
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

/** Makes a data folder of rounds that were won after a few random guesses. */
function storeRounds(rounds: number): string {
  const data = mkdtempSync(join(tmpdir(), 'parlour-stats-'));
  const folder = join(data, folderOf(bullsGame, 'finished'));
  mkdirSync(folder, { recursive: true });
  const config = RULE_SETS.classic;
  const random = openStream('benchmark', 'guesses');
  for (let round = 0; round < rounds; round++) {
    const id = String(round);
    const secret = pickSecret(config, id);
    const misses = Array.from({ length: MISSES }, () => randomCode(config, random));
    const guesses = [...misses.filter((guess) => guess !== secret), secret];
    const moves = guesses.map((guess) => ({ by: 0, text: guessMove(guess) }));
    const startedAt = new Date(round * HOUR_MS).toISOString();
    const record = {
      version: bullsGame.version,
      id,
      game: bullsGame.id,
      config,
      seed: id,
      startedAt,
      moves,
    };
    writeFileSync(join(folder, `${id}.json`), formatRecord(record));
  }
  return data;
}
