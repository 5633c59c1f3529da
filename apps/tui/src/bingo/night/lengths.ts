import type { GamePlan } from '@parlour/engine/bingo/night/config';
import { lengthOf } from '@parlour/engine/bingo/night/length';
import { minutesFor } from '@parlour/engine/bingo/night/summary';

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
  return `about ${Math.round(calls)} calls, ${minutesFor(calls)} min`;
}
