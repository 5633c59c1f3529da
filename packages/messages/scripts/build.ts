// Checks the catalogues, and compiles them into `dist` with the types of their values.
import { mkdirSync, writeFileSync } from 'node:fs';
import compile from 'icu-minify/compile';
import { LANGUAGE_CODES, PSEUDO, type Language } from '../src/languages.ts';
import { faultsOf, needsOf, readCatalogue, type Need, type Source } from './catalogue.ts';
import { pseudo } from './pseudo.ts';

/** What each program loads, by the ending of its file. An id's first word says who uses it. */
const PARTS: Readonly<Record<string, (id: string) => boolean>> = {
  '': () => true,
  '.terminal': (id) => !id.startsWith('web.'),
  '.engine': (id) => !/^(web|terminal|screen)\./.test(id),
};

const TYPES: Readonly<Record<Need, string>> = {
  words: 'Words',
  number: 'number',
  choice: 'string',
  tag: '(text: Part) => Part',
};

const DIST = new URL('../dist/', import.meta.url);

const english = readCatalogue('en');
const sources = new Map<Language, Source>(
  LANGUAGE_CODES.map((code) => [code, readCatalogue(code)]),
);
const faults = [...sources].flatMap(([language, source]) => faultsOf(language, source, english));
if (faults.length > 0) {
  console.error(faults.join('\n'));
  process.exit(1);
}
sources.set(PSEUDO, mapValues(english, pseudo));

mkdirSync(DIST, { recursive: true });
for (const [language, source] of sources) writeLanguage(language, source);
writeIndex([...sources.keys()]);
writeTypes();

function writeLanguage(language: Language, source: Source): void {
  const compiled = Object.entries(mapValues(source, compile));
  write(`${language}.json`, JSON.stringify(Object.fromEntries(compiled)));
  for (const [ending, holds] of Object.entries(PARTS)) {
    const json = JSON.stringify(Object.fromEntries(compiled.filter(([id]) => holds(id))));
    // JSON is read in half the time of the same object in JavaScript.
    write(`${language}${ending}.js`, `export default JSON.parse(${JSON.stringify(json)});`);
    write(
      `${language}${ending}.d.ts`,
      "import type { Catalogue } from '../src/say.ts';",
      'declare const catalogue: Catalogue;',
      'export default catalogue;',
    );
  }
}

function writeIndex(languages: readonly Language[]): void {
  const loaders = languages.map((code) => `  ${code}: () => import('./${code}.terminal.js'),`);
  write('index.js', 'export const TERMINAL = {', ...loaders, '};');
  write(
    'index.d.ts',
    "import type { Catalogue } from '../src/say.ts';",
    "import type { Language } from '../src/languages.ts';",
    'export const TERMINAL: Record<Language, () => Promise<{ default: Catalogue }>>;',
  );
}

function writeTypes(): void {
  const fields = Object.entries(english).map(([id, message]) => {
    const needs = [...needsOf(message)].map(([name, need]) => `${name}: ${TYPES[need]}`);
    return `  '${id}': ${needs.length > 0 ? `{ ${needs.join('; ')} }` : 'undefined'};`;
  });
  write(
    'types.d.ts',
    "import type { Words } from '../src/phrase.ts';",
    'export interface Messages<Part = never> {',
    ...fields,
    '}',
  );
}

function mapValues<Value>(
  source: Source,
  change: (message: string) => Value,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(source).map(([id, message]) => [id, change(message)]));
}

function write(name: string, ...lines: string[]): void {
  writeFileSync(new URL(name, DIST), `${lines.join('\n')}\n`);
}
