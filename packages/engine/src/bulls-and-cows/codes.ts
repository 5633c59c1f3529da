import type { Rules } from './rules.ts';
import type { Code } from './score.ts';
import { vocabularyOf } from './vocabulary/vocabulary.ts';

/** The most codes that a heuristic takes, and that the coach goes through while a player waits. */
export const MAX_CODES = 3_000_000;

/** The most codes that the optimal search takes: it numbers them in 16 bits. */
export const MAX_OPTIMAL_CODES = 65_535;

/** How many secrets the computer chooses from. */
export function countCodes(rules: Rules): number {
  if (rules.words) return vocabularyOf(rules).familiar.length;
  const { length, symbols, repeats } = rules;
  let count = 1;
  for (let place = 0; place < length; place++) count *= repeats ? symbols : symbols - place;
  return count;
}

/** Every code that can be made from ascending `digits`, in ascending order. */
export function allCodes(
  { length, repeats }: Pick<Rules, 'length' | 'repeats'>,
  digits: readonly string[],
): Code[] {
  const codes: Code[] = [];
  const extend = (start: string): void => {
    for (const digit of digits) {
      if (!repeats && start.includes(digit)) continue;
      if (start.length + 1 === length) codes.push(start + digit);
      else extend(start + digit);
    }
  };
  extend('');
  return codes;
}
