import {
  bullsInvitation,
  duelInvitation,
  formatReply,
  pickSecret,
  retryConfig,
  RULE_SETS,
  score,
} from '@parlour/engine/internal/bulls-and-cows';
import { nextSeed } from '@parlour/engine/internal/shared';
import { expect, test } from 'vitest';
import { json, parlour } from './parlour.ts';

const { classic, moo } = RULE_SETS;

const argsOf = ({ path, options }) => [
  ...path,
  ...Object.entries(options).flatMap(([name, value]) =>
    value === true ? [`--${name}`] : [`--${name}`, value],
  ),
];

test('hints come in steps, and cost no turn', async () => {
  const { stdout } = await parlour('bulls --secret 2381', '1234 5678 hint HINT 2381 n');
  expect(stdout.match(/^Coach: .*/gm)).toEqual([
    'Coach: 132 secrets remain. 9 cannot be in the secret.',
    expect.stringContaining('A best guess is 6152: 3.35 guesses to go'),
  ]);
  expect(stdout.match(/^Number of bulls/gm)).toHaveLength(3);
});

test('--coach counts, names a contradicted clue and reviews, in every round', async () => {
  const { stdout, stderr } = await parlour(
    'bulls --secret 2381 --coach',
    '1234 5678 2381 y 1234 resign n',
  );
  expect(stdout).toContain('cows: 3\nCoach: 220 secrets remain.');
  expect(stderr).toContain('5678 does not fit clue 1');
  expect(stdout.match(/^Perfect play takes 4.93/gm)).toHaveLength(2);
});

test('a repeated guess is scored, with a remark', async () => {
  const { stdout, stderr } = await parlour('bulls --secret 2381', '1234 1234');
  expect(stdout.match(/cows: 3/g)).toHaveLength(2);
  expect(stderr).toBe('You already tried 1234 as guess 1.\n');
});

test('hard mode refuses a guess that does not fit, in later rounds too', async () => {
  const { stderr } = await parlour(
    'bulls --hard --secret 2381 --seed a',
    '1234 5678 2381 y 1234 1234',
  );
  expect(stderr).toMatch(
    /^Hard mode: 5678 does not fit clue 1.*\nHard mode: You already tried 1234/,
  );
});

test('the devious opponent dodges, and its replies fit the secret that it shows', async () => {
  const guesses = ['1234', '5678', '2146'];
  const { stdout } = await parlour('bulls --devious', `${guesses.join(' ')} resign n`);
  const [, secret] = /could have been (\d{4})/.exec(stdout);
  const replies = [...stdout.matchAll(/bulls: (\d), number of cows: (\d)/g)];
  expect(replies.map(([, b, c]) => `${b}/${c}`)).toEqual(
    guesses.map((guess) => formatReply(score(secret, guess))),
  );
  expect(replies[0].slice(1)).toEqual(['0', '1']);
});

test("a second try's invitation is a command", async () => {
  const round = { secret: '0381', clues: [{ guess: '1234', bulls: 0, cows: 2 }] };
  for (const kept of [0, 1]) {
    const config = retryConfig({ ...round, rules: moo, hard: true }, kept);
    const { stdout, code } = await parlour(argsOf(bullsInvitation(config, 'a')), '0381 n');
    expect(stdout.includes('Guess 1 was 1234: 0 bulls, 2 cows')).toBe(kept === 1);
    expect(stdout).toContain('Number of bulls: 4');
    expect(code).toBe(0);
  }
});

test('a challenge hides its secret at a glance, and plays it', async () => {
  const { command, link, token } = await json('bulls challenge 6613 --rules pegs');
  expect(command).toBe(`parlour bulls --rules pegs --challenge ${token}`);
  expect(link).toBe(`/bulls?rules=pegs&challenge=${token}`);
  expect(token).not.toContain('6613');
  expect(await json('bulls challenge --rules pegs', '6613\n')).toMatchObject({ token });
  expect((await parlour(command.split(' ').slice(1), '6613')).stdout).toContain('bulls: 4');
});

test('a review adds up to the guesses taken', async () => {
  const { expectedGuesses, turns } = await json('bulls review 2381 1234 5678 2813 2381');
  expect(expectedGuesses).toBeCloseTo(14914 / 3024, 12);
  expect(turns.map(({ remaining }) => remaining)).toEqual([220, 132, 4, 1]);
  expect(turns[0]).toMatchObject({ guess: '1234', bulls: 0, cows: 3, best: '1234', lost: 0 });
  expect(turns.reduce((sum, { lost, luck }) => sum + lost - luck, expectedGuesses)).toBeCloseTo(
    4,
    9,
  );
  const { stdout } = await parlour('bulls review 2381 1234 5678 2813 2381');
  expect(stdout).toMatch(/2\. 5678 +0\/1 +132 █+.? +2516 +0\.54 +−0\.17 +costly/);
});

test('a review under large rules says that it is an estimate', async () => {
  const { stdout } = await parlour('bulls review 123456 654321 --length 6 --symbols 10');
  expect(stdout).toContain('~ marks an estimate.');
});

test('the daily puzzle has a number, and its JSON no secret', async () => {
  expect(await json('bulls daily --date 2026-12-01')).toEqual({ date: '2026-12-01', number: 1 });
  expect(await json('bulls daily --date 2027-03-29')).toEqual({ date: '2027-03-29', number: 119 });
});

test('a duel alternates its starter, and shows the secret at the end', async () => {
  const config = { ...classic, opponent: 'perfect' };
  const [first, second] = [pickSecret(classic, 'a'), pickSecret(classic, nextSeed('a'))];
  const input = `2381 ${first} y 2381 resign n`;
  const { stdout, stderr } = await parlour(argsOf(duelInvitation(config, 'a')), input);
  const [, one, two] = stdout.split('New game\n');
  expect(one).toMatch(/You won in 1 guess!/);
  expect(one).not.toContain('Computer, guess');
  expect(two).toMatch(new RegExp(`Computer, guess 1.*You gave up.*secret was ${second}`, 's'));
  expect(stderr).toBe('');
});

test('friends on paper are stopped at a contradiction, and correct it', async () => {
  const input = ['1234', '3/1', '0 0', '9876', '01', '5678', '0/0', '2 4/0', 'n'].join('\n');
  const { stdout, stderr } = await parlour('bulls duel --opponent friend --paper', input);
  expect(stderr).toMatch(/^3 bulls, 1 cow is impossible/);
  expect(stdout).toMatch(
    /check clue 1 or 2.*Clue 2: 5678 would fit as.*Player 1 won in 2 guesses!/s,
  );
});

test('the assistant points to suspects, and edits, removes and undoes rows', async () => {
  const input = ['2143=3/1', '2143 1/0', 'edit 3 2143=4/0', 'remove 3', 'undo', 'list', 'quit'];
  const { stdout, stderr } = await parlour(
    'bulls assist --clues 1234=0/4,1256=0/2',
    input.join('\n'),
  );
  expect(stderr).toMatch(/^3 bulls, 1 cow is impossible.*\n$/);
  const steps = stdout.split(/^Clue \d: \n/m);
  expect(steps[2]).toMatch(/check clue 1 or 3.*Clue 3: 2143 would fit as .*4\/0/s);
  expect(steps[3]).toBe('The secret is 2143.\n');
  expect(steps[4]).toContain('secrets remain');
  expect(steps[6]).toContain('Clue 3: 2143, 4 bulls, 0 cows');
});

test('a puzzle is read out in line mode, and a wrong answer is told its clue', async () => {
  const { stdout, stderr } = await parlour('bulls practice --seed s9', '7824 7814 n');
  expect(stdout).toMatch(/Guess 4 was 9563: 0 bulls, 0 cows.*Number of bulls: 4/s);
  expect(stderr).toMatch(/^7824 does not fit clue 1/);
});
