import type { WordSource } from './stream.ts';

const WORD_VALUES = 2 ** 32;

/**
 * The first word that must be rejected when choosing among `bound` outcomes. The words below it
 * cover every outcome equally often; the few from it upwards would favour the low ones.
 */
export function rejectionLimit(bound: number): number {
  if (!Number.isInteger(bound) || bound < 1 || bound > WORD_VALUES) {
    throw new RangeError(`Expected a whole bound from 1 to 2^32, got ${bound}.`);
  }
  return WORD_VALUES - (WORD_VALUES % bound);
}

/** A uniformly random integer from 0 to `bound` − 1. */
export function integerBelow(source: WordSource, bound: number): number {
  const limit = rejectionLimit(bound);
  for (;;) {
    const word = source.nextWord();
    if (word < limit) return word % bound;
  }
}
