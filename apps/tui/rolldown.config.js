import { chmodSync, readFileSync } from 'node:fs';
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

// Commander would load all that starts other programs, for a kind of subcommand that we do not have.
const noChildPrograms = {
  name: 'no-child-programs',
  resolveId: {
    filter: { id: /^node:child_process$/ },
    handler: (_, importer) => (/[/\\]commander[/\\]/.test(importer) ? '\0nothing' : null),
  },
  load: { filter: { id: /^\0nothing$/ }, handler: () => 'module.exports = {};' },
};

// The messages that src/cli/built-in.ts reads.
const englishLines = {
  name: 'english-lines',
  buildStart() {
    const file = fileURLToPath(import.meta.resolve('@parlour/messages/compiled/en')).replace(
      /js$/,
      'json',
    );
    this.addWatchFile(file);
    const lines = Object.entries(JSON.parse(readFileSync(file, 'utf8')))
      .filter(([id]) => !id.startsWith('web.'))
      .map((entry) => entry.map((part) => JSON.stringify(part)).join('\t'));
    this.emitFile({ type: 'asset', fileName: 'en.txt', source: `\n${lines.join('\n')}\n` });
  },
};

const executable = { name: 'executable', writeBundle: () => chmodSync('dist/parlour.js', 0o755) };

// Each dynamic import becomes its own file, so a command loads only what it uses. But Node spends
// half a millisecond on a file however small, so the modules that most commands share go together.
// A group takes in whatever its modules import, unless an earlier group has it.
const groups = [
  // What runs before `--lang` is read. Nothing here may say a message as it loads, as flags do.
  {
    name: 'common',
    test: /(engine.src.(result|words|faults|input|steps|share)|cli.(run|output|progress))\.ts$/,
  },
  { name: 'commands', test: /(rng.src.\w+|engine.src.next-seed|cli.(flags|seeds))\.ts$/ },
  {
    name: 'bingo',
    test: /src.bingo.(config|draw|flags|formats|game|words|tickets.(card|deal|ticket)|patterns.parse)\.ts$/,
  },
  { name: 'bulls', test: /src.bulls-and-cows.(candidates|clues|config|flags|rules|score)\.ts$/ },
  {
    name: 'colours',
    test: /src.bulls-and-cows.(code-draft|colour(s|-reading|-words)|colours.(choice|talk)|lines.command-word)\.ts$/,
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
  plugins: [inlineUnicodeTables, noChildPrograms, englishLines, executable],
  output: { dir: 'dist', cleanDir: true, minify: true, codeSplitting: { groups } },
});
