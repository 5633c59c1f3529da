import {
  lotterySteps,
  type LotteryConfig,
  type LotteryResult,
} from '@parlour/engine/bingo/lottery';
import type { Seed } from '@parlour/rng/seed';

/** What the worker is sent, once. Ending the worker cancels it. */
export interface LotteryJob {
  readonly config: LotteryConfig;
  readonly seed: Seed;
}

/** What the worker sends back: the tickets checked so far, and at last the result. */
export interface LotteryReport {
  readonly checked: number;
  readonly result?: LotteryResult;
}

/** Reporting every batch would redraw the page hundreds of times a second. */
const REPORT_MILLISECONDS = 80;

addEventListener('message', ({ data: { config, seed } }: MessageEvent<LotteryJob>) => {
  const steps = lotterySteps(config, seed);
  let reportedAt = performance.now();
  let step = steps.next();
  for (; !step.done; step = steps.next()) {
    if (performance.now() - reportedAt < REPORT_MILLISECONDS) continue;
    reportedAt = performance.now();
    postMessage({ checked: step.value } satisfies LotteryReport);
  }
  postMessage({ checked: config.tickets, result: step.value } satisfies LotteryReport);
});
