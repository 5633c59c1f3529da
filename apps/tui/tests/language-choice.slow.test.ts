import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '../src/commands.ts';
import { BIN, outcome, parlour, scratchFolder, start } from './parlour.ts';

const withEnv = (env: object, args: string) => {
  const child = start(args, BIN, env);
  child.stdin.end();
  return outcome(child);
};

test.each([
  '--lang et bulls score --help',
  'bulls --lang et score -h',
  'bulls score --help --lang=et',
  '--lang et help bulls score',
  'help bulls score --lang et_EE.UTF-8',
  '--lang es bulls score --lang et --help',
])('%s speaks Estonian', async (args) => {
  const { stdout, code } = await parlour(args);
  expect(stdout).toContain('Kasutus: parlour bulls score [võtmed] <salakood> <pakkumine...>');
  expect(code).toBe(0);
});

test('the flag outranks PARLOUR_LANG, and the system has no say in lines of text', async () => {
  const usage = async (env: object, args = '') => (await withEnv(env, `-h ${args}`)).stdout;
  expect(await usage({ PARLOUR_LANG: 'es' })).toContain('Uso: parlour [comando] [opciones]');
  expect(await usage({ PARLOUR_LANG: 'xx' }, '--lang en')).toContain('Usage:');
  expect(await usage({ LANG: 'et_EE.UTF-8', LC_ALL: 'et_EE.UTF-8' })).toContain('Usage:');
  expect((await withEnv({ LANG: 'es_ES.UTF-8' }, 'bingo --seed a')).stdout).toBe(
    (await parlour('bingo --seed a')).stdout,
  );
});

test.each(['--lang xx', '--lang=', 'bingo --lang --json'])(
  '%s names the languages',
  async (args) => {
    const { stdout, stderr, code } = await parlour(args);
    expect(stderr).toMatch(/^The language must be en, et or es, not ".*"\.\n$/);
    expect([stdout, code]).toEqual(['', 2]);
  },
);

test('--lang is text where a flag takes it as its value', async () => {
  expect(JSON.parse((await parlour('bingo --seed --lang --json')).stdout).seed).toBe('--lang');
});

test.each([
  'bingo --seed a',
  'bingo lottery --seed a',
  'bingo tickets --seed a --count 2',
  'bingo patterns',
  'bingo odds',
  'bingo verify --seed a --card 1 --pattern line --drawn 1,2,3',
  'bulls score 4286 1234',
  'bulls hint 1234=1/2',
  'bulls review 2381 1234 2381',
])('%s gives the same JSON in any language', async (args) => {
  const english = await parlour(`${args} --json`);
  expect(english.stdout).toMatch(/^[[{]/);
  expect((await parlour(`${args} --json --lang qps`)).stdout).toBe(english.stdout);
});

test.each(Object.keys(COMMANDS))('the help of "%s" is all translated, and fits', async (path) => {
  const { stdout } = await parlour(`${path} --help --lang qps`);
  expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
  expect(
    stdout.match(/[<[][a-z]+(\.\.\.)?[>\]]|^[A-Z][a-z]+:|\b(default|env):| the /gm),
  ).toBeNull();
});

test.each([
  ['bulls --sed 1', "Opción desconocida: '--sed'; ¿quisiste decir --seed?"],
  ["bingo --it's", "Opción desconocida: '--it's'; consulta parlour bingo --help."],
  ['bulls score 1234', "Falta el argumento obligatorio 'intento'; consulta"],
  ['bingo audit 1 2 3', 'Demasiados argumentos: se esperaba 1 y hay 3; consulta'],
  ['bingo --seed', "Falta el valor de la opción '--seed <texto>'; consulta"],
  ['bingo tickets', "Falta la opción obligatoria '--count <número>'; consulta"],
  ['bingo tickets --count 1 --csv --json', "La opción '--csv' no se puede usar con '--json';"],
  ['chess', 'parlour no tiene el comando "chess"; prueba con bulls, bingo, join o serve.'],
])('the misuse in "%s" is told in Spanish', async (args, sentence) => {
  const { stderr, code } = await parlour(`${args} --lang es`);
  expect(stderr).toContain(sentence);
  expect(code).toBe(2);
});

test("the system's errors are told by their code", async () => {
  const file = join(scratchFolder(), 'missing.csv');
  expect((await parlour(['bingo', 'check', file, '--lang', 'et'])).stderr).toBe(
    `"${file}" pole loetav: sellist faili või kausta pole.\n`,
  );
});
