import { phrase } from '@parlour/messages';
import { readSeed, spellSeed } from '@parlour/rng/seed';
import { deriveSeed, openStream } from '@parlour/rng/stream';
import { fail, ok, type Result } from '../result.ts';
import { quoted } from '../words.ts';
import { spell, valueOf } from './rules.ts';
import type { Code } from './score.ts';

const KEY_LENGTH = 6;
const LETTERS = 32;

/**
 * Disguises a secret so that a link does not show it at a glance; it is no encryption. The token
 * is a hash of the secret, then the digits shifted by a stream that the hash keys, so a token that
 * was cut or mistyped is noticed. Shared links depend on this: it must never change.
 */
export function sealChallenge(secret: Code): string {
  const key = deriveSeed(secret, 'challenge').slice(0, KEY_LENGTH);
  const shifts = openStream(key, 'disguise').wordsAt(0, secret.length);
  return key + spellSeed(shifts.map((shift, place) => shift + valueOf(secret[place]!)));
}

/** The secret inside a token from {@link sealChallenge}. */
export function openChallenge(input: unknown): Result<Code> {
  const token = typeof input === 'string' ? input.trim().toLowerCase() : '';
  const disguised = readSeed(token.slice(KEY_LENGTH, 2 * LETTERS));
  const shifts = openStream(token.slice(0, KEY_LENGTH), 'disguise').wordsAt(0, disguised.length);
  const values = Array.from(shifts, (shift, place) => (disguised[place]! - shift) & (LETTERS - 1));
  // W to Z wrap round to 0 to 3, and the hash tells a word from a number.
  const readings = [values, values.map((value) => (value < 4 ? value + LETTERS : value))];
  const secret = readings.map(spell).find((code) => sealChallenge(code) === token);
  if (secret) return ok(secret);
  return fail('bad-challenge', phrase('challenge.mistyped', { given: quoted(input) }));
}
