import { finish } from '@parlour/engine';
import {
  lotterySteps,
  type LotteryConfig,
  type LotteryResult,
} from '@parlour/engine/internal/bingo';
import type { Seed } from '@parlour/rng/seed';
import { serveJob } from '../../ui/job/serve-job.ts';

/** The lottery to play. */
export interface LotteryInput {
  readonly config: LotteryConfig;
  readonly seed: Seed;
}

/** Of each prize: more than anyone will page through, and still nothing to send. */
const LISTED_WINNERS = 10_000;

serveJob<LotteryInput, number, LotteryResult>(function* ({ config, seed }, report) {
  yield finish(lotterySteps(config, seed, LISTED_WINNERS), report);
});
