import { chmodSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'rolldown';

// Under Node, the PDF library's Unicode tables are read from a file. Its browser twin inlines them.
const inlineUnicodeTables = {
  name: 'inline-unicode-tables',
  resolveId: {
    filter: { id: /^#binary-trie$/ },
    handler: (_, importer) => join(dirname(importer), 'binaryTrie.browser.js'),
  },
};

const executable = { name: 'executable', writeBundle: () => chmodSync('dist/parlour.js', 0o755) };

// Each dynamic import becomes its own file, so a command loads only what it uses. But Node spends
// half a millisecond on a file however small, so the modules that most commands share go together.
const groups = [
  {
    name: 'common',
    test: /(engine.src.(result|words|input|steps|share)|cli.(output|progress))\.ts$/,
  },
  { name: 'random', test: /(rng.src.\w+|engine.src.next-seed|cli.seeds)\.ts$/ },
  {
    name: 'bingo',
    test: /src.bingo.(config|draw|flags|formats|words|tickets.(card|deal|ticket)|patterns.parse)\.ts$/,
  },
  { name: 'lottery', test: /engine.src.bingo.(lottery.\w+|odds.expected-winners)\.ts$/ },
];

export default defineConfig({
  input: {
    parlour: 'src/parlour.ts',
    'coach-worker': 'src/bulls-and-cows/coach/worker.ts',
    'solver-worker': 'src/bulls-and-cows/solver/worker.ts',
  },
  platform: 'node',
  transform: { target: 'node20', define: { 'process.env.NODE_ENV': '"production"' } },
  // libsql is native, so it is installed for each machine. The others are optional parts of pg and Ink.
  external: ['libsql', 'pg-native', './devtools.js'],
  resolve: {
    alias: {
      // Ink's own measurer spends 60 ms compiling an emoji pattern before the first frame.
      'string-width': 'fast-string-width',
      '@parlour/messages/built-in': fileURLToPath(import.meta.resolve('./src/cli/built-in.ts')),
      fontkit$: fileURLToPath(import.meta.resolve('@parlour/print/fontkit')),
    },
  },
  plugins: [inlineUnicodeTables, executable],
  output: { dir: 'dist', cleanDir: true, minify: true, codeSplitting: { groups } },
});
