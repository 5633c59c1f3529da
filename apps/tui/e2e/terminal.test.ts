import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../tests/parlour.ts';
import { clockAt, openTerminal } from './terminal.ts';

test('the menu opens each game, and Escape comes back to the same place', async () => {
  const terminal = openTerminal('', { env: `CI=true ${clockAt('2026-12-03T12:00')}` });
  await terminal.shows('▸ 1  Bulls and Cows');
  for (const [keys, game, entry] of [
    ['Enter', 'Type a guess', '▸ 1'],
    ['Down Enter', 'Daily puzzle #', '▸ 2'],
    ['3', 'Choose your secret', '▸ 3'],
    ['4', '!g give up', '▸ 4'],
    ['5', 'space start', '▸ 5'],
    ['6', '75-ball American', '▸ 6'],
    ['9 5', /Corner game +\d+ winner/, '▸ 5  Bingo lottery'],
    ['7', '35 balls to come', '▸ 7  One ticket'],
  ]) {
    terminal.press(keys);
    await terminal.shows(game);
    terminal.press('Escape');
    await terminal.shows(entry);
  }
  terminal.press('Escape');
  await terminal.shows('▸ 9  More');
  terminal.press('Escape');
  await terminal.endsCleanly();
});

test.each([
  ['Ctrl-C', (terminal) => terminal.press('C-c'), 0],
  ['q', (terminal) => terminal.press('q'), 0],
  ['SIGTERM', (terminal) => terminal.signal('SIGTERM'), 143],
])('%s leaves the terminal as it was', async (_, end, code) => {
  const terminal = openTerminal('bulls');
  await terminal.shows('Type a guess');
  end(terminal);
  await terminal.endsCleanly(code);
});

test('a crash restores the terminal and leaves its report in sight', async () => {
  const fault = join(scratchFolder(), 'fault.cjs');
  writeFileSync(fault, "process.on('SIGUSR2', () => { throw new Error('a planted fault'); });");
  const terminal = openTerminal('bulls', { env: `NODE_OPTIONS='--require ${fault}'` });
  await terminal.shows('Type a guess');
  terminal.signal('SIGUSR2');
  await terminal.endsCleanly(70);
  expect(terminal.screen()).toContain('Error: a planted fault');
});

test('resizing keeps the game, the half-typed guess and the scrollback', async () => {
  const terminal = openTerminal('bulls --secret 2381');
  await terminal.shows('Type a guess');
  terminal.press('1234 Enter 56');
  await terminal.shows('│ 5 │ 6 │');
  terminal.resize(50, 12);
  await terminal.shows('at least 60×20');
  terminal.resize(60, 20);
  await terminal.shows(/Bulls and Cows.*│ 5 │ 6 │.*esc quit/s);
  terminal.press('?');
  await terminal.shows('↑↓ scroll');
  terminal.press('Down '.repeat(20).trim());
  await terminal.shows('come back');
  terminal.resize(120, 40);
  await terminal.hides('↑↓ scroll');
  terminal.press('Escape');
  await terminal.shows('0 bulls, 3 cows');
  expect(terminal.screen().match(/Bulls and Cows/g)).toHaveLength(1);
  terminal.press('q');
  await terminal.endsCleanly();
});

test('marks are coloured, or bracketed under NO_COLOR', async () => {
  const [coloured, plain] = ['CI=true', 'NO_COLOR=1'].map((env) =>
    openTerminal('bingo --seed a', { env }),
  );
  for (const terminal of [coloured, plain]) {
    await terminal.shows('35 balls to come');
    terminal.press('e');
    await terminal.shows('Ball 35 of 35');
  }
  expect(coloured.screen('-e')).toContain('\x1b[48;5;');
  expect(plain.screen('-e')).not.toContain('\x1b');
  expect(plain.screen()).toContain('[13] [20]  34');
});

test('--plain plays in lines, and Ctrl-D ends it politely', async () => {
  const terminal = openTerminal('bulls --plain --secret 2381');
  await terminal.shows('Make a guess:');
  terminal.paste('12 3\r');
  await terminal.shows('that was 2.\nMake a guess:');
  terminal.press('1234 Enter');
  await terminal.shows('Make a guess: 1234\nNumber of bulls: 0, number of cows: 3\nMake a guess:');
  expect(terminal.screen()).not.toContain('that was 1');
  terminal.press('C-d');
  await terminal.shows('Make a guess:\nYour game is saved for next time.\nGame over. Good bye.');
  await terminal.endsCleanly();
});
