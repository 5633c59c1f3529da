import { integerBelow } from '@parlour/rng/integers';
import type { Seed } from '@parlour/rng/seed';
import { shuffle } from '@parlour/rng/shuffle';
import { openStream, type WordSource } from '@parlour/rng/stream';
import { secretDigits, type Rules } from './rules.ts';
import type { Code } from './score.ts';
import { vocabularyOf } from './vocabulary/vocabulary.ts';

/** The secret that a seed gives. Saves and shared links depend on this: it must never change. */
export function pickSecret(rules: Rules, seed: Seed): Code {
  return randomCode(rules, openStream(seed, 'secret'));
}

export function randomCode(rules: Rules, stream: WordSource): Code {
  if (rules.words) {
    const { familiar } = vocabularyOf(rules);
    return familiar[integerBelow(stream, familiar.length)]!;
  }
  const digits = secretDigits(rules);
  if (!rules.repeats) return shuffle(stream, digits).slice(0, rules.length).join('');
  const pick = (): string => digits[integerBelow(stream, digits.length)]!;
  return Array.from({ length: rules.length }, pick).join('');
}
