import { EXAMPLE } from '@parlour/client/internal/bulls-and-cows';
import { say } from '@parlour/messages';
import { pickSecret, RULE_SETS } from '@parlour/engine/internal/bulls-and-cows';
import { nextSeed } from '@parlour/engine/internal/shared';
import { expect, test } from 'vitest';
import { openTerminal } from './terminal.ts';

async function play(args = '--secret 2381') {
  const terminal = openTerminal(`bulls ${args}`);
  await terminal.shows('Type a guess');
  return terminal;
}

test('a pasted game plays like a typed one', async () => {
  const terminal = await play();
  expect(terminal.screen()).toContain('The secret has no 0.');
  terminal.paste('1234\r5 6 7 9\x7f8\n2813\r2381\r');
  await terminal.shows('You cracked it in 4 guesses!');
  expect(terminal.screen().match(/\d bulls?, \d cows?/g)).toEqual([
    '0 bulls, 3 cows',
    '0 bulls, 1 cow',
    '1 bull, 3 cows',
    '4 bulls, 0 cows',
  ]);
});

test('a mistake is explained and costs no turn', async () => {
  const terminal = await play();
  for (const [keys, message] of [
    ['1 Enter', 'A guess needs 4 digits; that was 1.'],
    ['z', '"z" is not a digit'],
    ['1234 Enter', /1 is repeated.*Enter again plays 1234/s],
    ['5 Enter', 'A guess has only 4 digits. Enter again'],
  ]) {
    terminal.press(keys);
    await terminal.shows(message);
    expect(terminal.screen()).toContain('guess 1');
  }
  terminal.press('Enter');
  await terminal.shows('0 bulls, 3 cows');
  terminal.press('1234 Enter');
  await terminal.shows(/guess 2.*You already tried 1234 as guess 1/s);
  terminal.press('Left Left Left Left 2 1');
  await terminal.shows('│ 2 │ 1 │[3]│ 4 │');
  terminal.press('Enter');
  await terminal.shows('1 bull, 2 cows');
});

test('notes go from ruled out to certain and back to open', async () => {
  const terminal = await play();
  terminal.press('Tab 9 0 2 2');
  await terminal.shows(/2 ✓.*9 ✗.*0 ✗/s);
  // The first line is exactly full, which must not indent the second.
  expect(terminal.screen()).toMatch(/^( +)Type a digit.*\n\1it certain/m);
  terminal.press('2 Tab 7');
  await terminal.shows('│ 7 │');
  expect(terminal.screen()).not.toContain('2 ✓');
});

test('giving up asks first, and a seeded sitting goes on with the next seed', async () => {
  const terminal = await play('--seed a --rules pegs --colours off');
  terminal.press('g');
  await terminal.shows('Give up and see the secret?');
  terminal.press('n');
  await terminal.shows('Type a guess');
  terminal.press('g y');
  await terminal.shows(`The secret was ${pickSecret(RULE_SETS.pegs, 'a')}.`);
  terminal.press(`Enter ${pickSecret(RULE_SETS.pegs, nextSeed('a'))} Enter`);
  await terminal.shows('You cracked it in 1 guess!');
  terminal.press('s');
  await terminal.shows(`parlour bulls --rules pegs --seed ${nextSeed('a')}`);
});

test('the help holds the whole worked example', async () => {
  const terminal = await play();
  terminal.press('?');
  for (const { deduction } of EXAMPLE.steps) await terminal.shows(say(deduction));
});

test('a long history scrolls', async () => {
  const terminal = await play();
  const others = [...'45679'].flatMap((one) =>
    [...'45679'.replace(one, '')].map((other) => `23${one}${other}\r`),
  );
  terminal.paste(`5678\r${others.slice(1).join('')}`);
  await terminal.shows(/guesses \d+–20 of 20/);
  expect(terminal.screen()).not.toContain('0 bulls, 1 cow');
  terminal.press(Array(20).fill('Up').join(' '));
  await terminal.shows('0 bulls, 1 cow');
});

test('where letters are typed, a command follows a !, and pegs differ without colour', async () => {
  const words = openTerminal('bulls words --secret lamp');
  await words.shows('!h best guess');
  words.press('chug Enter quit Enter !h');
  await words.shows(/1\. +C +H +U +G.*2\. +Q +U +I +T.*Coach: \d+ familiar words fit/s);
  words.press('!q');
  await words.endsCleanly();

  const pegs = openTerminal('bulls assist --colours RGBYKW', { env: 'NO_COLOR=1' });
  await pegs.shows('(K) black');
  pegs.paste('green red black yellow 02\r');
  await pegs.shows('1. (G) (R) (K) (Y)  ○ ○ · ·');
  await pegs.shows(/A best guess is [RGBYKW]{4}/);
  pegs.press('!q');
  await pegs.shows("--clues '2154=0/2'");
});
