import { finish } from '@parlour/engine';
import {
  lotterySteps,
  type LotteryConfig,
  type LotteryResult,
} from '@parlour/engine/internal/bingo';
import type { Seed } from '@parlour/rng/seed';
import { serveJob } from '../../ui/job/serve-job.ts';

export interface LotteryInput {
  readonly config: LotteryConfig;
  readonly seed: Seed;
}

/** For each prize: more than anyone will page through, yet cheap to pass to the page. */
const LISTED_WINNERS = 10_000;

serveJob<LotteryInput, number, LotteryResult>(function* ({ config, seed }, report) {
  yield finish(lotterySteps(config, seed, LISTED_WINNERS), report);
});
