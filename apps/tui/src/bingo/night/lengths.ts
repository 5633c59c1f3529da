import { PACE_SECONDS } from '@parlour/engine/bingo/night/caller';
import type { GamePlan } from '@parlour/engine/bingo/night/config';
import { lengthOf } from '@parlour/engine/bingo/night/length';

const known = new Map<string, number>();

/** The mean number of calls in a game. Working it out is slow, so each answer is kept. */
export function expectedCalls({ format, prizes }: GamePlan, cards: number): number {
  const calls = prizes.map(({ pattern }) => {
    const key = `${format} ${pattern} ${cards}`;
    if (!known.has(key)) known.set(key, lengthOf({ format, prizes: [{ pattern }] }, cards).calls);
    return known.get(key)!;
  });
  return Math.max(...calls);
}

/** "about 54 calls, 7 min", at the timer's usual pace. */
export function describeLength(calls: number): string {
  const minutes = Math.max(1, Math.round((calls * PACE_SECONDS.usual) / 60));
  return `about ${Math.round(calls)} calls, ${minutes} min`;
}
