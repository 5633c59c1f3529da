import { nextSeed } from '@parlour/engine/internal/shared';
import { expect, test } from 'vitest';
import { json } from '../tests/parlour.ts';
import { openTerminal } from './terminal.ts';

test('balls come by step, by autoplay and all at once, as in line mode', async () => {
  const { drawn } = await json('bingo --seed a --balls 62');
  const terminal = openTerminal('bingo --seed a --balls 62');
  await terminal.shows('Needs 5, 7, 66 and 75');
  terminal.press('Space Space');
  await terminal.shows(new RegExp(`Ball 2 of 62.*[BINGO] ${drawn[1]}`, 's'));
  terminal.press('a');
  await terminal.shows(/Ball ([5-9]|\d\d) of 62/);
  terminal.press('a');
  await terminal.shows('a autoplay');
  terminal.press('e');
  await terminal.shows('Bingo! You won the corner game.');
  expect(terminal.screen()).toMatch(/\* 5\*.*\*75\*/);
  terminal.press('n s');
  await terminal.shows(`parlour bingo --balls 62 --seed ${nextSeed('a')}`);
});

test('an unfinished game is announced on leaving, and in the menu', async () => {
  const terminal = openTerminal('bingo --format uk90');
  await terminal.shows('60 balls to come');
  terminal.press('Space Space q');
  await terminal.shows('Your game is saved');
  const menu = openTerminal('', terminal);
  await menu.shows('Pull up a chair');
  menu.press('9');
  await menu.shows('Resume at call 3');
});

test('the game says how rare a full ticket is, and its help pictures the prizes', async () => {
  const terminal = openTerminal('bingo');
  await terminal.shows(/Full game +25 to go +chance: 1 in 286 billion/);
  terminal.press('?');
  await terminal.shows(/A\s+full\s+ticket\s+by\s+35\s+balls/);
  await terminal.shows(/● · · · ● +● · · · ● +● ● ● ● ●/);
});

test("the lottery's winning tickets can be browsed", async () => {
  const { winners, serials } = await json('bingo lottery --seed a --tickets 1000');
  const terminal = openTerminal('bingo lottery --seed a');
  await terminal.shows('100 tickets');
  terminal.press('+');
  await terminal.shows(`Winner 1 of ${winners.corners}`);
  terminal.press('Right Right Left');
  await terminal.shows(`Ticket ${serials.corners[1]}\n`);
  terminal.press('Up');
  await terminal.shows('No ticket won the full game.');
});

test('a huge lottery shows its progress and can be cancelled', async () => {
  const terminal = openTerminal('bingo lottery --tickets 100000000');
  await terminal.shows(/\d,\d{3} of 100,000,000/);
  terminal.press('Escape');
  await terminal.shows('Cancelled');
  terminal.press('Escape');
  await terminal.endsCleanly();
});
