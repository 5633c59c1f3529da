import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { argv } from 'node:process';
import { build, context } from 'esbuild';

// Under Node, the PDF library's Unicode tables are read from a file. Its browser twin inlines them.
const inlineUnicodeTables = {
  name: 'inline-unicode-tables',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^#binary-trie$/ }, ({ resolveDir }) => ({
      path: join(resolveDir, 'binaryTrie.browser.js'),
    })),
};

const options = {
  entryPoints: {
    parlour: 'src/parlour.ts',
    'coach-worker': 'src/bulls-and-cows/coach/worker.ts',
    'solver-worker': 'src/bulls-and-cows/solver/worker.ts',
  },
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
  // Ink's own measurer spends 60 ms compiling an emoji pattern before the first frame.
  alias: { 'string-width': 'fast-string-width' },
  plugins: [inlineUnicodeTables],
  // The CommonJS libraries in the bundle require only Node's own modules.
  banner: { js: 'const require = process.getBuiltinModule;' },
};

rmSync(options.outdir, { recursive: true, force: true });
if (argv.includes('--watch')) await (await context({ ...options, logLevel: 'info' })).watch();
else await build(options);
