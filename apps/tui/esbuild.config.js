import { rmSync } from 'node:fs';
import { argv } from 'node:process';
import { build, context } from 'esbuild';

const options = {
  entryPoints: ['src/parlour.ts'],
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  // Each dynamic import becomes its own file, so a command loads only what it uses.
  splitting: true,
  minify: true,
  define: { 'process.env.NODE_ENV': '"production"' },
  external: ['react-devtools-core'],
  // The CommonJS libraries in the bundle require Node's own modules.
  banner: {
    js: "import{createRequire as makeRequire}from'node:module';const require=makeRequire(import.meta.url);",
  },
};

rmSync(options.outdir, { recursive: true, force: true });
if (argv.includes('--watch')) await (await context({ ...options, logLevel: 'info' })).watch();
else await build(options);
