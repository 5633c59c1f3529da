import { join } from 'node:path';
import type { NextConfig } from 'next';

/** React rebuilds stack traces with `eval` during development. */
const DEVELOPMENT = process.env.NODE_ENV === 'development' ? " 'unsafe-eval'" : '';

/** It has no `upgrade-insecure-requests`, which would break a hall's plain HTTP. */
const POLICY = [
  "default-src 'self'",
  // Pages are built ahead and stored offline, so their inline scripts cannot carry a nonce.
  `script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'${DEVELOPMENT}`,
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "worker-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
];

const SECURITY_HEADERS = [
  { key: 'Content-Security-Policy', value: POLICY.join('; ') },
  { key: 'X-Frame-Options', value: 'DENY' },
  { key: 'X-Content-Type-Options', value: 'nosniff' },
  // A room's address holds its join code.
  { key: 'Referrer-Policy', value: 'no-referrer' },
];

const config: NextConfig = {
  output: 'standalone',
  outputFileTracingRoot: join(import.meta.dirname, '../..'),
  // 4 MB of font metrics that only a build reads.
  outputFileTracingExcludes: {
    '*': ['../../node_modules/.pnpm/next@*/**/capsize-font-metrics.json'],
  },
  // The `typecheck` script has this job.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  poweredByHeader: false,
  headers: () => [{ source: '/:path*', headers: SECURITY_HEADERS }],
  // `next dev` would otherwise write instruction files into the checkout.
  agentRules: false,
  experimental: { agentUpgrade: false, turbopackImportTypeBytes: true },
};

export default config;
