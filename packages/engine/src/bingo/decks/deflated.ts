// Bytes as short text that needs no escaping in a link: deflated, and in base64url.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { deflateSync, inflateSync } from 'fflate';

export function deflate(bytes: Uint8Array): string {
  return toBase64url(deflateSync(bytes, { level: 9 }));
}

/** Stops one byte past the limit. `undefined` if the text is damaged. */
export function inflate(text: string, limit: number): Uint8Array | undefined {
  try {
    return inflateSync(fromBase64url(text), { out: new Uint8Array(limit + 1) });
  } catch {
    return undefined;
  }
}
