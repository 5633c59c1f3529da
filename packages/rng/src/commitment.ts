import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** 128 bits: short enough to photograph from a projector, and too long to forge. */
const DIGITS = 32;

/**
 * A hash that can be shown now and checked once `facts` are revealed: the start of the SHA-256 of
 * their compact JSON, in hexadecimal. Halls keep these, so it must never change.
 */
export function commitTo(facts: readonly unknown[]): string {
  if (!Array.isArray(facts)) throw new TypeError('Expected the facts as a list.');
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(facts, keepWhole)))).slice(0, DIGITS);
}

/** JSON writes every set, map and function alike, so a hash of one would bind nobody. */
function keepWhole(_: string, fact: unknown): unknown {
  if (fact instanceof Set || fact instanceof Map || typeof fact === 'function') {
    throw new TypeError('Expected facts that JSON can hold, got a set, a map or a function.');
  }
  return fact;
}
