import { expect, test } from 'vitest';
import { json, parlour } from './parlour.ts';
import { serveRooms } from './rooms.ts';

test('a hint answers in what was typed, and JSON keeps digits', async () => {
  const [digits, colours, box] = await Promise.all([
    parlour('bulls hint 1122=1/0 --rules pegs'),
    parlour('bulls hint red red green green=1/0'),
    json('bulls hint KKWW=1/0 --colours black,white,red,green,blue,yellow'),
  ]);
  expect(digits.stdout).toMatch(/^256 secrets fit:\n {2}1333 1334 .*\nBest guess: 1334\n/);
  expect(colours.stdout).toMatch(/^256 secrets fit:\n {2}RBBB RBBY .*\nBest guess: RBBY\n/);
  expect(box).toMatchObject({ remaining: 256, best: '1334' });
});

test.each([
  ['red green blue yellow rgyb', { bulls: 2, cows: 2 }],
  ['c0fe 0CFA --symbols 16', { bulls: 1, cows: 2 }],
  ['PINK 5986 --symbols 12 --colours on', { bulls: 4, cows: 0 }],
  ['KKWRG KWWGR --colours RGBYOPKW --length 5', { bulls: 2, cows: 2 }],
  ['crane react --rules words', { bulls: 1, cows: 3 }],
  ['crane react --rules words --length 5', { bulls: 1, cows: 3 }],
  ['lamp PALM --rules words', { bulls: 1, cows: 3 }],
])('bulls score %s', async (args, reply) => {
  expect(await json(`bulls score ${args}`)).toEqual(reply);
});

test.each([
  ['score RGB RGBY', 'A secret needs 4 pegs; that was 3.'],
  ['hint --rules pegs --colours red,green', 'These rules take 6 colours; that was 2.'],
  [
    'hint KKWW=1/0',
    '"KKWW" needs its rules: add --rules words, --colours with those of your box, or --symbols 16.',
  ],
  [
    'hint --rules classic --colours on',
    'The classic rules are played in digits; for colours, allow repeats or choose other rules.',
  ],
  ['words --secret lmap', 'LMAP is not in the word list.'],
])('bulls %s is refused', async (args, why) => {
  expect(await parlour(`bulls ${args}`)).toMatchObject({ code: 2, stderr: `${why}\n` });
});

test('the solver takes clues and a first guess in colours', async () => {
  const { stdout } = await parlour('bulls solve RRGG=1b0w --first RBYY --strategy knuth');
  expect(stdout).toMatch(/Next guess +RBYY\n.* for 256 secrets/s);
});

test('line mode keeps to digits until a colour is typed', async () => {
  const { stdout } = await parlour(
    'bulls --rules pegs --secret 1234',
    '1122\nhint\nred, red, green, blue\nresign\n',
  );
  expect(stdout).toMatch(/of the digits 3, 4, 5 and 6.*bulls: 1, number of cows: 2.*was RGBY\./s);
});

test('words print the lines that digits do, and take `hint` as a guess', async () => {
  const [digits, words, helped] = await Promise.all([
    parlour('bulls --secret 1234', '2341\n1234\nn\n'),
    parlour('bulls words --secret thin', 'hint\nThin\nn\n'),
    parlour('bulls words --length 5 --secret crane', '!hint\n'),
  ]);
  expect(words.stdout).toBe(digits.stdout);
  expect(helped.stdout).toMatch(/Coach: Try [A-Z]{5}: an estimated/);
});

test('the assistant takes a word that is also its command', async () => {
  const { stdout } = await parlour('bulls assist --rules words', 'list 1/0\n!list\n');
  expect(stdout).toContain('Clue 1: LIST, 1 bull, 0 cows');
});

test("a room's guest has the word list, and may guess `quit`", async () => {
  const host = await (await serveRooms()).open('duel', { rules: 'words' });
  await host.play('secret QUIT');
  const guest = parlour(`join ${host.link} --name Bob`, 'lamp\nquit\n');
  await expect.poll(async () => (await host.view()).turn.to).toBe('guess');
  if ((await host.view()).turn.seat === 0) await host.play('guess RATE');
  expect((await guest).stdout).toContain('You, guess 1, QUIT: 4 bulls, 0 cows');
});
