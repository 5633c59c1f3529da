import { forecastGame, type Forecast, type GamePlan } from '@parlour/engine/internal/night';
import { serveJob } from '../../../ui/job/serve-job.ts';

export interface LengthsWanted {
  readonly games: readonly GamePlan[];
  readonly tickets: number;
}

serveJob<LengthsWanted, never, Forecast>(function* ({ games, tickets }) {
  for (const game of games) yield forecastGame(game, tickets);
});
