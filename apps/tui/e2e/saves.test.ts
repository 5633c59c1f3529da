import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../tests/parlour.ts';
import { openTerminal } from './terminal.ts';

function shelf(data: string, name: string) {
  const folder = join(data, 'bulls-and-cows', name);
  return readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'));
}

async function guessOnce(args: string, data = scratchFolder()) {
  const terminal = openTerminal(`bulls ${args}`, { data });
  await terminal.shows('Type a guess');
  terminal.press('1234 Enter');
  await terminal.shows('guess 2');
  return terminal;
}

test('a round survives a quit, notes and rules included', async () => {
  const first = await guessOnce('--rules moo --secret 2381');
  first.press('Tab 9 q');
  await first.endsCleanly();
  expect(first.screen()).toContain('Your game is saved');
  await openTerminal('', first).shows(/Bulls and Cows +Resume at guess 2/);
  await openTerminal('bulls', first).shows(/moo rules.*0 bulls, 3 cows.*9 ✗/s);
});

test('a result stays, until a seed, other modes or a later game takes its place', async () => {
  const older = await guessOnce('--rules moo');
  const first = await guessOnce('--seed a', older.data);
  first.press('g y');
  await first.shows('The secret was');
  const menu = openTerminal('', first);
  await menu.shows(/Bulls and Cows +Your last result/);
  menu.press('1');
  await menu.shows('The secret was');
  older.press('5678 Enter');
  await older.shows('guess 3');
  await openTerminal('bulls', first).shows(/moo rules · guess 3/);
  await openTerminal('bulls --seed a', first).shows('Type a guess');
  menu.press('m Enter');
  await menu.shows('Type a guess');
});

test('a game survives a kill', async () => {
  const first = openTerminal('bingo');
  await first.shows('35 balls to come');
  first.press('Space Space Space');
  await first.shows(/Ball 3 of 35.*esc quit/s);
  const before = first.screen();
  first.signal('SIGKILL');
  await openTerminal('bingo', first).shows(before);
});

test('line mode resumes a round, and saves each move', async () => {
  const { data } = await guessOnce('--rules moo --secret 2381');
  const plain = openTerminal('bulls --plain', { data });
  await plain.shows(/Resuming your game\nFind .*0 to 9.*Guess 1 was 1234: 0 bulls, 3 cows/s);
  plain.press('5678 Enter');
  await plain.shows('number of cows: 1');
  plain.signal('SIGKILL');
  await openTerminal('bulls', { data }).shows('guess 3');
});

test('line mode resumes a duel', async () => {
  const first = openTerminal('bulls duel --plain --opponent easy --seed parlour');
  await first.shows('New game');
  first.press('2381 Enter');
  await first.shows(/guess.*:/i);
  first.press('1234 Enter');
  await first.shows(/guess 1, 1234.*guess 1, /s);
  first.press('C-d');
  await first.endsCleanly();
  expect(first.screen()).toContain('Your game is saved');
  await openTerminal('bulls duel --plain', first).shows(
    /the easy computer.*Resuming your game.*guess 1, 1234: 0 bulls, 2 cows/s,
  );
});

test.each([
  ['damaged', '{"version": 1, "id', 'not valid JSON'],
  ['newer', '{"version": 99}', 'newer version'],
])('a %s save is reported and kept aside', async (_, text, cause) => {
  const data = scratchFolder();
  mkdirSync(join(data, 'bulls-and-cows/playing'), { recursive: true });
  writeFileSync(join(data, 'bulls-and-cows/playing/old.json'), text);
  const terminal = await guessOnce('--secret 2381', data);
  expect(terminal.screen()).toContain(cause);
  expect(shelf(data, 'aside')).toEqual([text]);
  terminal.press('x');
  await terminal.hides(cause);
});

test('two terminals keep two games', async () => {
  const { data } = await guessOnce('--secret 2381');
  await guessOnce('--secret 4286', data);
  await openTerminal('bulls --secret 2381', { data }).shows('0 bulls, 3 cows');
  await openTerminal('bulls --secret 4286', { data }).shows('1 bull, 1 cow');
});

test('two terminals on one game agree, on half a guess too', async () => {
  const first = await guessOnce('--secret 2381');
  const second = openTerminal('bulls', first);
  await second.shows('guess 2');
  first.press('5678 Enter');
  await second.shows('guess 3');
  second.press('28');
  await first.shows('│ 2 │ 8 │ _ │');
  first.press('13 Enter');
  await second.shows(/guess 4.*│ _ │ {3}│/s);
  expect(shelf(first.data, 'playing').join()).toMatch(/guess 1234.*guess 5678.*guess 2813/);
});

test('with nowhere to save, play goes on under a notice', async () => {
  const file = join(scratchFolder(), 'a-file');
  writeFileSync(file, '');
  const terminal = await guessOnce('--secret 2381', file);
  terminal.press('2381 Enter');
  await terminal.shows(/this game is not being saved.*You cracked it in 2 guesses!/s);
});
