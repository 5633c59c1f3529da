import { lotterySteps, type LotteryResult } from '@parlour/engine/bingo/lottery';
import type { LotteryConfig } from '@parlour/engine/bingo/lottery-config';
import { freshSeed, type Seed } from '@parlour/rng/seed';
import { serveJob } from '../../ui/job/serve-job.ts';

/** The lottery to play. Without a seed, it gets a fresh one. */
export interface LotteryInput {
  readonly config: LotteryConfig;
  readonly seed: Seed | undefined;
}

/** The seed in play, and how many of its tickets have been checked. */
export interface LotteryProgress {
  readonly seed: Seed;
  readonly checked: number;
}

serveJob<LotteryInput, LotteryProgress, LotteryResult>(function* (input, report) {
  const seed = input.seed ?? freshSeed();
  report({ seed, checked: 0 });
  const steps = lotterySteps(input.config, seed);
  let step = steps.next();
  for (; !step.done; step = steps.next()) report({ seed, checked: step.value });
  yield step.value;
});
