import type { GamePlan } from '@parlour/engine/bingo/night/config';
import { lengthOf, type GameLength } from '@parlour/engine/bingo/night/length';
import { serveJob } from '../../../ui/job/serve-job.ts';

/** The games to measure, and how many cards play them. */
export interface LengthsWanted {
  readonly games: readonly GamePlan[];
  readonly cards: number;
}

serveJob<LengthsWanted, never, GameLength>(function* ({ games, cards }) {
  for (const game of games) yield lengthOf(game, cards);
});
