import { lotterySteps, type LotteryResult } from '@parlour/engine/bingo/lottery';
import type { LotteryConfig } from '@parlour/engine/bingo/lottery-config';
import { finish } from '@parlour/engine/steps';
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
