// Checks the catalogues, and compiles them into `dist` with the types of their values.
import { mkdirSync, writeFileSync } from 'node:fs';
import compile from 'icu-minify/compile';
import { LANGUAGE_CODES, PSEUDO, type Language } from '../src/languages.ts';
import { faultsOf, needsOf, readCatalogue, type Need, type Source } from './catalogue.ts';
import { pseudo } from './pseudo.ts';

/** What each program loads, by the ending of its file. An id's first word says who uses it. */
const PARTS: Readonly<Record<string, (id: string) => boolean>> = {
  '': () => true,
  '.terminal': (id) => !/^(web|voice)\./.test(id),
  '.engine': (id) => !/^(web|voice|terminal|screen)\./.test(id),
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
writeVoice();
writeTypes();

function writeLanguage(language: Language, source: Source): void {
  for (const [ending, holds] of Object.entries(PARTS)) {
    const json = JSON.stringify(compiled(source, holds));
    if (ending === '') write(`${language}.json`, json);
    // JSON is read in half the time of the same object in JavaScript.
    writeModule(language + ending, `JSON.parse(${JSON.stringify(json)})`, 'Catalogue');
  }
}

function writeIndex(languages: readonly Language[]): void {
  const loaders = languages.map((code) => `  ${code}: () => import('./${code}.terminal.js'),`);
  writeModule(
    'index',
    `{\n${loaders.join('\n')}\n}`,
    'Record<Language, () => Promise<{ default: Catalogue }>>',
  );
}

/** The voice is chosen apart from the screen, so its few messages go together, in every language. */
function writeVoice(): void {
  const voices = LANGUAGE_CODES.map((code) => [
    code,
    compiled(sources.get(code)!, (id) => id.startsWith('voice.')),
  ]);
  writeModule(
    'voice',
    JSON.stringify(Object.fromEntries(voices)),
    'Partial<Record<Language, Catalogue>>',
  );
}

function compiled(source: Source, holds: (id: string) => boolean): object {
  const held = Object.entries(source).filter(([id]) => holds(id));
  return mapValues(Object.fromEntries(held), compile);
}

function writeModule(name: string, value: string, type: string): void {
  write(`${name}.js`, `export default ${value};`);
  write(
    `${name}.d.ts`,
    "import type { Language } from '../src/languages.ts';",
    "import type { Catalogue } from '../src/say.ts';",
    `declare const value: ${type};`,
    'export default value;',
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
