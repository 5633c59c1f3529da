import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** 128 bits: short enough to photograph from a projector, and too long to forge. */
const DIGITS = 32;

/**
 * A hash that can be shown now and checked once `facts` are revealed: the start of the SHA-256 of
 * their compact JSON, in hexadecimal. Halls keep these, so it must never change.
 */
export function commitTo(facts: readonly unknown[]): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(facts)))).slice(0, DIGITS);
}
