import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { version } from '../../../package.json';
import { COMMANDS } from '../src/commands.ts';
import { json, parlour, start } from './parlour.ts';

test('without a terminal, the bare command lists every other', async () => {
  const { stdout, code } = await parlour('');
  expect(code).toBe(0);
  for (const [path, [summary]] of Object.entries(COMMANDS).slice(1)) {
    expect(stdout).toMatch(new RegExp(`parlour ${path} +${summary}`));
  }
});

test.each(Object.keys(COMMANDS))(
  'the help of "%s" leads with examples, in 80 columns',
  async (path) => {
    const { stdout, code } = await parlour(`${path} --help`);
    expect(stdout).toMatch(new RegExp(`^Examples:\n  parlour ${path}`));
    expect(stdout.match(/^.{81,}/gm)).toBeNull();
    expect(code).toBe(0);
  },
);

test('--version', async () => {
  expect(await parlour('--version')).toEqual({ stdout: `${version}\n`, stderr: '', code: 0 });
});

test('flags reach the command wherever they are typed', async () => {
  const expected = await json('bingo lottery --seed a --tickets 7 --balls 60');
  expect(expected.drawn).toHaveLength(60);
  expect(await json('bingo --seed a --balls 60 lottery --tickets 7')).toEqual(expected);
  expect(await json('--tickets=7 --seed a bingo --balls 60 lottery')).toEqual(expected);
});

test("a flag's value is not taken for a command", async () => {
  expect(await json('--seed bulls bingo')).toMatchObject({ seed: 'bulls', wins: {} });
  expect(await json('bingo --seed check')).toMatchObject({ seed: 'check', wins: {} });
});

test.each([
  ['chess', 'parlour has no command "chess"; try bulls, '],
  ['bingo lotery', 'parlour bingo has no command "lotery"; try race, lottery, '],
  ['bingo --sed a', "Unknown option '--sed'; did you mean --seed?"],
  ['bingo --balls 3 tickets --count 1', "Unknown option '--balls'"],
  ['bingo --balls 76', 'from 1 to 75, not "76"'],
  ['bingo --format nope', 'The format must be lotto75'],
  ['bingo lottery --tickets 100000001', 'from 1 to 100,000,000'],
  ['bingo tickets', "Required option '--count <number>'"],
  ['bingo tickets --count 10001', 'from 1 to 10,000'],
  ['bingo tickets --count 1 --csv --json', "'--csv' cannot be used with option '--json'"],
  ['bulls --secret 1123', '1 is repeated'],
  ['bulls --rules moo --length 5', 'not both'],
  ['bulls --devious --secret 1234', 'A devious opponent has no secret'],
  ['bulls --challenge abcdefghij', 'cut short or mistyped'],
  ['bulls --secret 2381 --given 1234=4/0', 'Given clues need a secret that fits them'],
  ['bulls --coach --length 10 --symbols 10', 'use a shorter code'],
  ['bulls review 2381 1234 5678 --hard', 'Guess 2: 5678 does not fit clue 1'],
  ['bulls challenge 1123', '1 is repeated'],
  ['bulls daily --date 2027-02-30', 'is not a date'],
  ['bulls daily --date 9999-01-01', 'is not out yet'],
  ['bulls duel --opponent cat', 'The opponent must be easy'],
  ['bulls assist --clues 1234=3/1', 'Clue 1: 3 bulls, 1 cow is impossible'],
  ['bulls stats --import no-such-file', 'cannot be read'],
  ['bulls score 1234', "Missing required argument 'guess'"],
  ['bulls score 1234 12 34', 'Give the secret and then a guess'],
  ['bulls --\x1b[2J', "Unknown option '--\uFFFD[2J'"],
  ['serve --port http', 'The port must be a whole number from 1 to 65,535'],
])('%j is refused in one sentence', async (args, cause) => {
  const { stdout, stderr, code } = await parlour(args);
  expect({ stdout, code }).toEqual({ stdout: '', code: 2 });
  expect(stderr).toContain(cause);
  expect(stderr).toMatch(/^.+[.?]\n$/);
});

test.each(['bingo tickets --count 10000 --seed a', 'bulls --secret 2381'])(
  '%s ends quietly when its reader goes',
  async (args) => {
    const child = start(args);
    child.stdin.write('1234 resign y\n'.repeat(30_000));
    await once(child.stdout, 'data');
    child.stdout.destroy();
    const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect({ stderr, code }).toEqual({ stderr: '', code: 0 });
  },
);
