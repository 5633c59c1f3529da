import { createHash, randomBytes } from 'node:crypto';

/** A new token of 256 random bits, and the hash that alone is stored. */
export function mintToken(): { token: string; hash: string } {
  const token = randomBytes(32).toString('base64url');
  return { token, hash: hashToken(token) };
}

/** A token is too random to be searched for, so a fast hash is enough. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}
