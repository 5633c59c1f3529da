import { pickSecret, RULE_SETS } from '@parlour/engine/internal/bulls-and-cows';
import { nextSeed } from '@parlour/engine/internal/shared';
import { expect, test } from 'vitest';
import { version } from '../../../package.json';
import { json, outcome, parlour, start } from './parlour.ts';

const GAME = `Bulls and Cows, brought to you by Parlour (${version})
New game
Make a guess: \nNumber of bulls: 0, number of cows: 3
Make a guess: \nNumber of bulls: 4, number of cows: 0
New game, Y/N? \nGame over. Good bye.
`;

const replies = (stdout: string) =>
  [...stdout.matchAll(/bulls: (\d), number of cows: (\d)/g)].map(([, b, c]) => `${b}/${c}`);

test.each([
  '1234\n2381\nn\n',
  '1234 2381 n',
  '\uFEFF 1234 \r\n\r\n\t2381\r\nNo\r\n',
  '1 2 3 4\n23 81\nperhaps\n',
  '1234 2381',
])('line mode plays %j word for word', async (input) => {
  expect(await parlour('bulls --secret 2381', input)).toEqual({
    stdout: GAME,
    stderr: '',
    code: 0,
  });
});

test('each mistake is named on stderr, and is not scored', async () => {
  const { stdout, stderr } = await parlour('bulls --secret 2381', '123 12a4\n1 1 2 3\n0123\n');
  expect(stderr.split('\n')).toEqual([
    'A guess needs 4 digits; that was 3.',
    '"a" is not a digit; use 0 to 9.',
    '1 is repeated; each digit must be different.',
    '',
  ]);
  expect(replies(stdout)).toEqual(['0/3']);
  expect(stdout).toMatch(/Make a guess: \nGame over. Good bye.\n$/);
});

test('the banner names its maker, who cannot control the terminal', async () => {
  const { stdout } = await parlour(['bulls', '--author', 'The\x1b[2J Club', '--id', '42']);
  expect(stdout).toMatch(/^Bulls and Cows, brought to you by The\uFFFD\[2J Club \(42\)\n/);
});

test('--secret fixes the first round, and the seed the rounds after it', async () => {
  const second = pickSecret(RULE_SETS.moo, nextSeed('a'));
  const third = pickSecret(RULE_SETS.moo, nextSeed(nextSeed('a')));
  const input = `0123 yes ${second} Y ${third} n`;
  const { stdout } = await parlour('bulls --rules moo --secret 0123 --seed a', input);
  expect(replies(stdout)).toEqual(['4/0', '4/0', '4/0']);
  expect(stdout.match(/^New game$/gm)).toHaveLength(3);
});

test('saying no ends the program while its input is still open', async () => {
  const child = start('bulls --secret 2381');
  child.stdin.write('1234 2381 n\n');
  expect(await outcome(child)).toEqual({ stdout: GAME, stderr: '', code: 0 });
});

test('a line without an end is refused', async () => {
  const child = start('bulls');
  child.stdin.write('1'.repeat(1_000_001));
  const { stderr, code } = await outcome(child);
  expect(stderr).toBe('A line of input may hold up to 1,000,000 characters.\n');
  expect(code).toBe(2);
});

test('bulls score', async () => {
  expect((await parlour('bulls score 4286 1234')).stdout).toBe('1 bull, 1 cow\n');
  expect(await json('bulls --rules pegs score 1122 1213')).toEqual({ bulls: 1, cows: 2 });
  expect(await json('bulls score 112 211 --length 3 --repeats')).toEqual({ bulls: 1, cows: 2 });
});

test('--guesses counts down, ends the round and holds for the next', async () => {
  const { stdout } = await parlour(['bulls', '--guesses', '2', '--secret', '2381'], '1234 5678 y');
  expect(stdout.match(/^.*(left|out of guesses).*$/gm)).toEqual([
    '2 guesses left.',
    '1 guess left.',
    'You are out of guesses. The secret was 2381.',
    '2 guesses left.',
  ]);
});
