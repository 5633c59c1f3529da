import type { LotteryConfig } from '@parlour/engine/bingo/lottery';
import type { Wish } from '@parlour/engine/session';
import { freshSeed, type Seed } from '@parlour/rng/seed';
import { useEffect, useRef, useState } from 'react';
import type { LotteryJob, LotteryReport } from './worker.ts';

/** How a lottery stands. */
export interface Lottery extends LotteryReport {
  /** Known from the worker's first report. */
  readonly seed?: Seed;
  /** Why there will be no result. */
  readonly stopped?: 'cancelled' | 'failed';
}

const STARTING: Lottery = { checked: 0 };

/** Plays each new wish's lottery in a worker. Gives how it stands, and a way to cancel it. */
export function useLottery(
  config: LotteryConfig,
  wish: Wish<LotteryConfig>,
): [lottery: Lottery, cancel: () => void] {
  const [latest, setLatest] = useState<{ wish: object; lottery: Lottery }>();
  const stop = useRef<() => void>(undefined);

  useEffect(() => {
    const seed = wish.seed ?? freshSeed();
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<LotteryReport>) => {
      setLatest({ wish, lottery: { ...data, seed } });
      if (data.result) worker.terminate();
    };
    worker.onerror = () => setLatest({ wish, lottery: { ...STARTING, stopped: 'failed' } });
    worker.postMessage({ config, seed } satisfies LotteryJob);
    stop.current = () => worker.terminate();
    return stop.current;
  }, [config, wish]);

  const lottery = latest?.wish === wish ? latest.lottery : STARTING;
  function cancel(): void {
    stop.current?.();
    setLatest({ wish, lottery: { ...lottery, stopped: 'cancelled' } });
  }
  return [lottery, cancel];
}
