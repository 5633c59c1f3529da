import { createHash, createHmac, randomBytes } from 'node:crypto';
import { JOIN_CODE_LENGTH } from '@parlour/engine/internal/shared';
import { spellSeed } from '@parlour/rng/seed';

/** A new token. For a request's id it is worked out, which answers a retry with neither one stored. */
export function tokenFor(key: string, id: string | undefined): string {
  const bytes = id === undefined ? randomBytes(32) : createHmac('sha256', key).update(id).digest();
  return bytes.toString('base64url');
}

/** A code for the room that a token opens, so that a retry finds that room again. */
export function codeFor(token: string, attempt: number): string {
  const bytes = createHmac('sha256', token).update(`code ${attempt}`).digest();
  return spellSeed(bytes.subarray(0, JOIN_CODE_LENGTH)).toUpperCase();
}

/** All that is stored of a token or a pass. Either is too random to be searched for, so a fast hash will do. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}
