import { expect, test } from 'vitest';
import { openTerminal } from './terminal.ts';

async function open(args: string, first = 'Type a guess', options = {}) {
  const terminal = openTerminal(args, options);
  await terminal.shows(first);
  return terminal;
}

test('the coach counts, hints in steps, and stays for the next round', async () => {
  const terminal = await open('bulls --secret 2381');
  terminal.paste('1234\rc5678\r');
  await terminal.shows(/┃ Coach: 132 secrets remain.*┃ 5678 does not fit clue 1/s);
  expect(terminal.screen()).not.toContain('cannot be in the secret');
  terminal.press('h');
  await terminal.shows('9 cannot be in the secret.');
  expect(terminal.screen()).not.toContain('6152');
  terminal.press('h');
  await terminal.shows('A best guess is 6152');
  terminal.paste('2381\ry');
  await terminal.shows('3,024 secrets remain');
  terminal.press('c');
  await terminal.hides('secrets remain');
});

test('a review grades each guess, and leads to a second try that is marked as assisted', async () => {
  const terminal = await open('bulls --challenge aatkc9eahj');
  terminal.paste('1234\r5678\r2813\r2381\rr');
  await terminal.shows(/2\. 5678 +○··· +132 █+.? +2516 +0\.54 +−0\.17 +costly/);
  terminal.press('Down t');
  await terminal.shows(/second try.*guess 2.*0 bulls, 3 cows/s);
  terminal.paste('2381\r');
  await terminal.shows('You cracked it in 2 guesses!');

  const stats = await open('bulls stats', '2 rounds played (1 assisted), 2 won.', terminal);
  expect(stats.screen()).toMatch(/2 +0 +0\.0% +\+1.*4 +█+ +1 100\.0% +█+.? +21\.2%/s);
  stats.press('Right');
  await stats.shows(/1 +4\.00 +0\.59 █/);
  stats.press('Right');
  await stats.shows(/won in 2 guesses, assisted.*won in 4/s);
  stats.press('Down Enter');
  await stats.shows('Your choices cost 0.59.');
  stats.press('Escape');
  await stats.shows(/▸.*won in 4/);
});

test('the costliest guess is replayed from its review, and from a puzzle', async () => {
  const terminal = await open('bulls --challenge aatkc9eahj');
  terminal.paste('1234\r5678\r2381\rr');
  await terminal.shows('c retry the costliest');
  terminal.press('c');
  await terminal.shows(/second try.*guess 2/s);

  const puzzle = await open('bulls practice --seed s9', 'One secret fits', terminal);
  puzzle.paste('7814\r');
  await puzzle.shows('Solved at the first try!');
  puzzle.press('t');
  await puzzle.shows('your guess 2 was 5678');
  puzzle.press('Enter');
  await puzzle.shows(/second try.*guess 2/s);
});

test('rules, hard mode and the devious opponent are chosen on screen', async () => {
  const terminal = await open('bulls');
  terminal.press('m Left Down Left Left Left Left Down Left');
  await terminal.shows('8 symbols cannot fill 10 places');
  terminal.press('Up Up Left Left Left Down Right Down Right Enter');
  await terminal.shows('pegs rules · hard · devious · guess 1');
  terminal.paste('1122\r1122\r');
  await terminal.shows(/guess 2.*You already tried RRGG/s);
  terminal.press('!g y');
  await terminal.shows('The secret could have been');
  terminal.press('Escape');
  await terminal.endsCleanly();
});

test('a devious round can be won', async () => {
  const terminal = await open('bulls --devious --length 1 --symbols 3');
  terminal.paste('1\r2\r3\r');
  await terminal.shows('You cracked it in 3 guesses!');
});

test('a challenge is typed unseen, on a screen or in lines, and can be played', async () => {
  const screen = await open('', 'More');
  for (const title of ['More', 'Challenge']) {
    await screen.shows(title);
    screen.press(new RegExp(`(\\d) +${title}`).exec(screen.screen())[1]);
  }
  screen.press('1123 Enter');
  await screen.shows('type it again');
  screen.press('2381');
  await screen.shows('│ • │ • │ • │ • │');
  screen.press('Enter q');
  await screen.endsCleanly();
  const [, args] = /In a terminal: +parlour (.*)/.exec(screen.screen());

  const lines = await open('bulls challenge', 'Your secret (hidden):');
  lines.press('2381 Enter');
  await lines.endsCleanly();
  expect(lines.screen()).toContain(args);
  expect(lines.screen()).not.toContain('2381');

  const game = await open(args);
  game.press('2381 Enter');
  await game.shows(/challenge · classic.*You cracked it in 1 guess!/s);
});

test('the assistant refuses the impossible, finds suspects, and edits any row', async () => {
  const terminal = await open('bulls assist --clues 1234=0/4', '9 secrets remain');
  terminal.paste('125631\r');
  await terminal.shows(/3 bulls, 1 cow is.*impossible/s);
  terminal.press('BSpace BSpace BSpace');
  await terminal.shows(/│ 1 │ 2 │ 5 │ 6 ││ ● _.*Type the reply again/s);
  terminal.paste('022\r');
  await terminal.shows('A reply is two digits');
  terminal.paste('02\r2143=1/0\r');
  await terminal.shows(/\?1\..*check.*\?3\..*/s);
  await terminal.shows(/Clue 3: 2143 would fit as.*Press ↑ to correct a row/s);
  terminal.press('Up 40 Enter');
  await terminal.shows('The secret is 2143.');
  terminal.press('u');
  await terminal.shows('No secret fits');
  terminal.press('Up Up Up d');
  await terminal.shows(/1\. +1 +2 +5 +6.*secrets remain/s);
  terminal.press('b');
  await terminal.shows(/(│ \d ){4}│/);
  terminal.press('q');
  await terminal.endsCleanly();
  expect(terminal.screen()).toContain("parlour bulls assist --clues '1256=0/2,2143=1/0'");
});
