import { randomBytes } from '@noble/hashes/utils.js';
import { checkText, checkWhole } from './arguments.ts';

/** Any text. The same seed always gives the same games. */
export type Seed = string;

/** Crockford's base 32, which leaves out the letters that are misread when copied by hand. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

/** The characters in a made-up seed: 80 bits, too many to guess and few enough to type. */
export const SEED_LENGTH = 16;

/** Spells random numbers as a seed, taking five bits from each. */
export function spellSeed(numbers: Iterable<number>): Seed {
  return Array.from([...numbers], (number) => {
    checkWhole(number, 'a whole number', 0);
    return ALPHABET.charAt(number % ALPHABET.length);
  }).join('');
}

/** An unpredictable seed from `crypto.getRandomValues`. */
export function freshSeed(length: number = SEED_LENGTH): Seed {
  checkWhole(length, 'a length', 1);
  return spellSeed(randomBytes(length));
}

/** The numbers that {@link spellSeed} spells this way, with −1 for a letter that it never uses. */
export function readSeed(seed: Seed): number[] {
  checkText(seed, 'a seed');
  return Array.from(seed, (letter) => ALPHABET.indexOf(letter));
}
