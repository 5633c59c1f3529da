import type { NextConfig } from 'next';

// scripts/next-build.ts sets these. Without it, one language is served at the root.
const { PARLOUR_LANG = 'en', STATIC_HOST = 'false' } = process.env;
// The switch offers real languages, so the accented English stands under English.
const { SITE_LANGUAGES = PARLOUR_LANG === 'qps' ? 'en' : PARLOUR_LANG } = process.env;
const { SITE_BASE = '', SITE_HOME = '', SITE_ASSETS = '' } = process.env;

const { PORT = '3000', NODE_ENV } = process.env;

/** What @parlour/server does for the exported files. Its own `dev` script serves the rest. */
const development: NextConfig = {
  rewrites: () => [
    {
      source: '/:area(api|fonts)/:path*',
      destination: `http://127.0.0.1:${Number(PORT) + 1}/:area/:path*`,
    },
  ],
};

/**
 * Next gives a browser its CommonJS build, from which nothing unused can be shaken. Its ES modules
 * take 13 kB off every page. Each `next/…` that a page imports must be here, or it would bring a
 * second router with it.
 */
const NEXT_AS_MODULES = {
  'next/dist/client/*': { browser: 'next/dist/esm/client/*' },
  'next/dist/pages/*': { browser: 'next/dist/esm/pages/*' },
  'next/dynamic': { browser: 'next/dist/esm/shared/lib/dynamic.js' },
  'next/error': { browser: 'next/dist/esm/pages/_error.js' },
  'next/head': { browser: 'next/dist/esm/shared/lib/head.js' },
  'next/router': { browser: 'next/dist/esm/client/router.js' },
  // The modules import this, but only the other build has it.
  '../build/polyfills/polyfill-module': { browser: 'next/dist/build/polyfills/polyfill-module.js' },
};

const config: NextConfig = {
  ...(NODE_ENV === 'development' ? development : { output: 'export' }),
  basePath: SITE_HOME,
  // The languages share the files that are the same in each. An empty prefix would mean `basePath`.
  assetPrefix: SITE_ASSETS || '/',
  // Unused, but the default has the language's path in it, and lands in the same file as React.
  images: { path: '/' },
  // Every static host finds `bingo/index.html`; only some find `bingo.html`.
  trailingSlash: STATIC_HOST === 'true',
  env: { STATIC_HOST, SITE_BASE, SITE_HOME, SITE_LANGUAGES, LANGUAGE: PARLOUR_LANG },
  // The `typecheck` script has this job.
  typescript: { ignoreBuildErrors: true },
  // `next dev` would otherwise write instruction files into the checkout.
  agentRules: false,
  turbopack: {
    resolveAlias: {
      ...(NODE_ENV !== 'development' && NEXT_AS_MODULES),
      fontkit: '../../packages/print/src/fontkit.ts',
      '@parlour/messages/built-in': './src/shell/built-in.ts',
      '@parlour/messages/engine': `@parlour/messages/compiled/${PARLOUR_LANG}.engine`,
    },
    rules: {
      'pdfkit.browser.mjs': { loaders: ['./scripts/placeless.cjs'], as: '*.js' },
      '*.{ts,tsx}': {
        condition: { content: /\b(t|phrase|rich)\(\s*'/ },
        loaders: [{ loader: '@parlour/messages/inline', options: { language: PARLOUR_LANG } }],
      },
    },
  },
  experimental: {
    agentUpgrade: false,
    // It tells links to an App Router's pages apart, and there are none.
    clientRouterFilter: false,
    // Each language would overwrite the last one's cache, which also outlives a change to a loader.
    turbopackFileSystemCacheForBuild: false,
    // Minifying whole chunks takes up to 6 kB off a page.
    turbopackMinifyBeforeChunking: false,
  },
};

export default config;
