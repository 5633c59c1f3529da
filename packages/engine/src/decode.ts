import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/**
 * A user's file as text: UTF-16 if its byte-order mark says so, and otherwise UTF-8. A byte that is
 * neither becomes U+FFFD, so an accent in an older code page costs one letter and no numbers.
 */
export function decodeText(bytes: ArrayBuffer | Uint8Array): string {
  return legacyHookDecode(bytes);
}
