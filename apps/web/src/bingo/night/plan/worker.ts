import type { GamePlan } from '@parlour/engine/bingo/night/config';
import { lengthOf, type GameLength } from '@parlour/engine/bingo/night/length';
import { serveJob } from '../../../ui/job/serve-job.ts';

/** The games to measure, and how many cards play them. */
export interface LengthsWanted {
  readonly games: readonly GamePlan[];
  readonly cards: number;
}

serveJob<LengthsWanted, never, GameLength>(function* ({ games, cards }) {
  // Most programmes repeat a game.
  const known = new Map<string, GameLength>();
  for (const game of games) {
    const key = JSON.stringify(game);
    const length = known.get(key) ?? lengthOf(game, cards);
    known.set(key, length);
    yield length;
  }
});
