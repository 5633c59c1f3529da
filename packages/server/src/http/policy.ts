/**
 * The content security policy, as far as a `meta` element can state it. It has no
 * `upgrade-insecure-requests`, which would break a hall's plain HTTP.
 */
export const CONTENT_POLICY = [
  "default-src 'self'",
  // Pages are built ahead and stored offline, so their inline scripts cannot carry a nonce.
  "script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "media-src 'self' blob:",
  "worker-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join('; ');

export const SECURITY_HEADERS = {
  'Content-Security-Policy': `${CONTENT_POLICY}; frame-ancestors 'none'`,
  'X-Frame-Options': 'DENY',
  'X-Content-Type-Options': 'nosniff',
  // A room's address holds its join code.
  'Referrer-Policy': 'no-referrer',
};
