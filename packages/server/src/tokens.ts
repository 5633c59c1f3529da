import { createHash, createHmac, randomBytes } from 'node:crypto';
import type { Seed } from '@parlour/rng/seed';

/** A new token of 256 random bits. */
export function freshToken(): string {
  return randomBytes(32).toString('base64url');
}

/** The token for a join's id. Working it out again answers a retry, with neither one stored. */
export function deriveToken(roomSeed: Seed, id: string): string {
  return createHmac('sha256', roomSeed).update(id).digest('base64url');
}

/** All that is stored of a token. A token is too random to be searched for, so a fast hash will do. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}
