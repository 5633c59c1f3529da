import { lengthOf, type GameLength } from '@parlour/engine/internal/bingo';
import type { GamePlan } from '@parlour/engine/internal/night';
import { serveJob } from '../../../ui/job/serve-job.ts';

export interface LengthsWanted {
  readonly games: readonly GamePlan[];
  readonly tickets: number;
}

serveJob<LengthsWanted, never, GameLength>(function* ({ games, tickets }) {
  for (const game of games) yield lengthOf(game, tickets);
});
