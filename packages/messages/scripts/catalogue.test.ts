import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { faultsOf, needsOf, readCatalogue } from './catalogue.ts';
import { pseudo } from './pseudo.ts';

const ROOT = join(import.meta.dirname, '../../..');
const WINS =
  '{name} has {count, plural, one {# win} other {# wins}}{side, select, you {!} other {.}}';

test.each([
  [undefined, 'is missing'],
  [' ', 'is missing'],
  ['{name', 'is not valid ICU'],
  ['{name}: {count, plural, one {#}}', 'is not valid ICU'],
  ['{nimi} {count}', 'uses {nimi}, which English has not'],
  ['{name}', 'leaves out {count}'],
  ['{name, number} {count}', 'uses {name} as a number'],
  ['{name} {count, plural, few {#} other {#}}', 'has the plural form "few"'],
  ['{name} {count} {side, select, sina {!} other {.}}', 'has the choice "sina"'],
  ['{name} {count, number, percent}', 'write a skeleton'],
])('the translation %j is refused: %s', (message, fault) => {
  expect(faultsOf('et', { wins: message }, { wins: WINS })).toEqual([
    expect.stringContaining(fault),
  ]);
});

test('a translation may drop a choice, and may not add a message', () => {
  const catalogue = { wins: '{name}: {count, plural, one {# võit} other {# võitu}}', more: 'Veel' };
  expect(faultsOf('et', catalogue, { wins: WINS })).toEqual(['et.json: "more" is not in en.json.']);
});

test('the pseudo-language is 40% longer, has no plain letter, and keeps the values', () => {
  expect(pseudo('Check a claim, then <b>end</b>')).toMatch(/^[^a-z]{28}<b>[^a-z]{4}<\/b>$/i);
  expect(needsOf(pseudo(WINS))).toEqual(needsOf(WINS));
});

test("a bundler gets each call's message in the place of its id", () => {
  const inline = createRequire(import.meta.url)('./inline.cjs');
  const loader = { getOptions: () => ({ language: 'es' }), addDependency() {} };
  const source =
    "[t('input.name'), phrase(\n'input.text',\n), t('input.too-long', { what, most }), at('input.text')]";
  const [name, text, long, other] = new Function(
    't',
    'at',
    'what',
    'most',
    `return ${inline.call(loader, source)}`,
  )((message) => message, String);
  expect([name, text, other]).toEqual(['Un nombre', { id: 'texto' }, 'input.text']);
  expect(long).toContain(' puede tener hasta ');
  expect(() => inline.call(loader, "t('no.such-id')")).toThrow('"no.such-id"');
});

test('every message is used, by a call that the build sees, in a program that loads it', () => {
  const folders = ['*/src/*.ts*', 'apps/web/scripts'];
  const sources = execFileSync('git', ['ls-files', '-co', '--exclude-standard', ...folders], {
    cwd: ROOT,
    encoding: 'utf8',
  })
    .split('\n')
    .filter(
      (file) => /\.tsx?$/.test(file) && !file.includes('.test.') && existsSync(join(ROOT, file)),
    );
  const english = readCatalogue('en');
  const unused = new Set(Object.keys(english));
  const misused = sources.flatMap((file) => {
    const foreign = file.startsWith('apps/web/')
      ? /^terminal\./
      : file.startsWith('apps/')
        ? /^web\./
        : /^packages.(engine|server)/.test(file)
          ? /^(web|terminal|screen)\./
          : /^(web|terminal)\./;
    const literals = [
      ...readFileSync(join(ROOT, file), 'utf8').matchAll(
        /(\b(?:t|phrase|rich|fill)\(\s*)?'([\w.-]+)'/g,
      ),
    ];
    for (const [, , id] of literals) unused.delete(id);
    return literals
      .filter(([, , id]) => Object.hasOwn(english, id))
      .filter(([, call, id]) => !call || foreign.test(id))
      .map(([, , id]) => `${file}: ${id}`);
  });
  expect({ misused, unused: [...unused] }).toEqual({ misused: [], unused: [] });
});
