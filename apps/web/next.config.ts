import type { NextConfig } from 'next';

/** scripts/export.ts sets the first three. */
const { STATIC_HOST = 'false', SITE_BASE = '', PARLOUR_LANG = 'en' } = process.env;
const { PORT = '3000', NODE_ENV } = process.env;

/** What @parlour/server does for the exported files. Its own `dev` script serves the rest. */
const development: NextConfig = {
  rewrites: () => [
    {
      source: '/:area(api|fonts)/:path*',
      destination: `http://127.0.0.1:${Number(PORT) + 1}/:area/:path*`,
    },
    { source: '/room/:code', destination: '/room/CODE' },
    { source: '/room/:code/projector', destination: '/room/CODE/projector' },
  ],
};

const config: NextConfig = {
  ...(NODE_ENV === 'development' ? development : { output: 'export' }),
  basePath: SITE_BASE,
  // Every static host finds `bingo/index.html`; only some find `bingo.html`.
  trailingSlash: STATIC_HOST === 'true',
  env: { STATIC_HOST, SITE_BASE, LANGUAGE: PARLOUR_LANG },
  // The `typecheck` script has this job.
  typescript: { ignoreBuildErrors: true },
  // `next dev` would otherwise write instruction files into the checkout.
  agentRules: false,
  turbopack: {
    resolveAlias: {
      fontkit: '../../packages/print/src/fontkit.ts',
      '@parlour/messages/built-in': './src/shell/built-in.ts',
      '@parlour/messages/engine': `@parlour/messages/compiled/${PARLOUR_LANG}.engine`,
    },
    rules: {
      '*.{ts,tsx}': {
        condition: { content: /\b(t|phrase|rich)\(\s*'/ },
        loaders: [{ loader: '@parlour/messages/inline', options: { language: PARLOUR_LANG } }],
      },
    },
  },
  // Minifying whole chunks takes up to 6 kB off a page.
  experimental: { agentUpgrade: false, turbopackMinifyBeforeChunking: false },
};

export default config;
