import { spawn } from 'node:child_process';
import { existsSync, linkSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { BIN, json, outcome, parlour, scratchFolder } from './parlour.ts';

let folder: string;
const at = (name: string) => join(folder, name);
const read = (name: string) => readFileSync(at(name), 'utf8');

/** Runs a line of shell in the scratch folder. */
function shell(line: string) {
  const script = `exec </dev/null; parlour() { "$0" "$BIN" "$@"; }; ${line}`;
  return outcome(
    spawn('sh', ['-c', script, process.execPath], { cwd: folder, env: { ...process.env, BIN } }),
  );
}

beforeEach(async () => {
  folder = scratchFolder();
  vi.stubEnv('PARLOUR_DATA', at('data'));
  await parlour(`bingo night --cards 5`, `call\nexport ${at('night.json')}`);
  writeFileSync(at('old'), 'old', { mode: 0o644 });
});

test.each([
  'parlour bingo night --export old',
  'parlour bingo night --winners old',
  'echo export old | parlour bingo night',
  'echo winners old | parlour bingo night',
  'parlour bingo tickets --count 1 --pdf old',
  'parlour bulls solve --length 1 --symbols 2 --tree old',
])('%s needs --force', async (line) => {
  expect(await shell(line)).toMatchObject({ code: 2, stderr: expect.stringContaining('--force') });
  expect(read('old')).toBe('old');
  expect((await shell(`${line} --force`)).code).toBe(0);
  expect(read('old')).not.toBe('old');
});

test.each([
  'parlour bingo night --force --open night.json --winners night.json',
  'parlour bingo night --force --open soft --winners night.json',
  'parlour bingo night --force --open night.json --export hard',
  'parlour bingo night --force --open - --winners soft < night.json',
  'echo winners soft | parlour bingo night --force --open night.json',
])('%s leaves its input alone', async (line) => {
  symlinkSync('night.json', at('soft'));
  linkSync(at('night.json'), at('hard'));
  const before = read('night.json');
  expect(await shell(line)).toMatchObject({ code: 2, stderr: expect.stringContaining('reads it') });
  expect(read('night.json')).toBe(before);
});

test('a save is never written over', async () => {
  const { nights } = await json('bingo night --list');
  symlinkSync(`data/bingo-night/playing/${nights[0].id}.json`, at('link'));
  expect((await shell('parlour bingo night --force --winners link')).stderr).toContain('own saves');
  expect(await json('bingo night --list')).toEqual({ nights });
});

test.each(['./new', 'link'])('one file does not take two outputs, as new and %s', async (name) => {
  symlinkSync('new', at('link'));
  const { stderr } = await shell(`parlour bingo night --force --export new --winners ${name}`);
  expect(stderr).toContain(`"${name}" cannot hold both the night's file and the winners' list`);
  expect(existsSync(at('new'))).toBe(false);
});

test('nor does the standard output', async () => {
  const { stdout, stderr } = await shell('parlour bingo night --export - --winners -');
  expect(stderr).toContain(
    "The standard output cannot hold both the night's file and the winners' list; give each its own file.",
  );
  expect(stdout).toBe('');
});

test('an empty history replaces nothing', async () => {
  const { stderr, code } = await shell('parlour bulls stats --force --export old');
  expect([stderr, code, read('old')]).toEqual([
    expect.stringContaining('no finished game'),
    2,
    'old',
  ]);
});

test.each([
  ['bingo night --export', '{'],
  ['bingo tickets --count 1 --pdf', '%PDF'],
])('%s - is stdout', async (args, opening) => {
  expect((await shell(`parlour ${args} -`)).stdout.slice(0, opening.length)).toBe(opening);
  expect(existsSync(at('-'))).toBe(false);
});

test("an open night's file is for its owner alone, whatever it replaces", async () => {
  await shell('parlour bingo night --force --export old');
  expect(['night.json', 'old'].map((name) => statSync(at(name)).mode & 0o777)).toEqual([
    0o600, 0o600,
  ]);
});
