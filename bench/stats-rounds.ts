import { openStream } from '../packages/rng/src/stream.ts';
import { pickSecret, randomCode } from '../packages/engine/src/bulls-and-cows/secret.ts';
import { bullsGame } from '../packages/engine/src/bulls-and-cows/game.ts';
import { guessMove } from '../packages/engine/src/bulls-and-cows/moves.ts';
import { RULE_SETS } from '../packages/engine/src/bulls-and-cows/rules.ts';
import { formatRecord } from '../packages/engine/src/record.ts';
import { folderOf } from '../packages/engine/src/saves.ts';

/** The size of the history that both apps' statistics are timed on. */
export const ROUNDS = 10_000;

const MISSES = 5;
const HOUR_MS = 3_600_000;

/** The texts of rounds that were won after a few random guesses, by their keys in a store. */
export function wonRounds(rounds: number): Map<string, string> {
  const config = RULE_SETS.classic;
  const random = openStream('benchmark', 'guesses');
  const entries = new Map<string, string>();
  for (let round = 0; round < rounds; round++) {
    const id = String(round);
    const secret = pickSecret(config, id);
    const misses = Array.from({ length: MISSES }, () => randomCode(config, random));
    const guesses = [...misses.filter((guess) => guess !== secret), secret];
    const moves = guesses.map((guess) => ({ by: 0, text: guessMove(guess) }));
    const startedAt = new Date(round * HOUR_MS).toISOString();
    const { version, id: game } = bullsGame;
    const record = { version, id, game, config, seed: id, startedAt, moves };
    entries.set(`${folderOf(bullsGame, 'finished')}/${id}`, formatRecord(record));
  }
  return entries;
}
