import { checkWhole } from './arguments.ts';
import type { WordSource } from './stream.ts';

const WORD_VALUES = 2 ** 32;

/**
 * The first word that must be rejected when choosing among `bound` outcomes. The words below it
 * cover every outcome equally often; the few from it upwards would favour the low ones.
 */
export function rejectionLimit(bound: number): number {
  checkWhole(bound, 'a whole bound', 1, WORD_VALUES);
  return WORD_VALUES - (WORD_VALUES % bound);
}

/** A uniformly random integer from 0 to `bound` − 1. */
export function integerBelow(source: WordSource, bound: number): number {
  const limit = rejectionLimit(bound);
  for (;;) {
    const word = source.nextWord();
    if (word >>> 0 !== word) checkWhole(word, 'a whole word', 0, WORD_VALUES - 1);
    if (word < limit) return word % bound;
  }
}
