import { join } from 'node:path';
import type { NextConfig } from 'next';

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
  // `next dev` would otherwise write instruction files into the checkout.
  agentRules: false,
  experimental: { agentUpgrade: false, turbopackImportTypeBytes: true },
};

export default config;
