import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../tests/parlour.ts';
import { openTerminal } from './terminal.ts';

test('a Windows line end is one Enter, so a pasted win stays on the screen', async () => {
  const terminal = openTerminal('bulls --secret 2381');
  await terminal.shows('Type a guess');
  terminal.paste('1234\r\n2381\r\ns');
  await terminal.shows('parlour bulls --challenge');
  terminal.press('Escape');
  await terminal.shows('You cracked it in 2 guesses!');
});

test('no second press sweeps a result away or quits, even when it is read with the first', async () => {
  const terminal = openTerminal('bulls --secret 2381');
  await terminal.shows('Type a guess');
  terminal.press('2381 Enter Enter s');
  await terminal.shows('parlour bulls --challenge');
  terminal.press('Escape Escape ? Escape');
  await terminal.shows('You cracked it in 1 guess!');
  terminal.press('y g y y r');
  await terminal.shows('The secret was');
});

test('q quits a window that is too small to play in', async () => {
  const terminal = openTerminal('bulls');
  await terminal.shows('Type a guess');
  terminal.resize(50, 12);
  await terminal.shows('at least 60×20');
  terminal.press('q');
  await terminal.endsCleanly();
});

test('each of several notices is shown in its turn', async () => {
  const data = scratchFolder();
  mkdirSync(join(data, 'bingo/playing'), { recursive: true });
  writeFileSync(join(data, 'bingo/playing/a.json'), '{');
  writeFileSync(join(data, 'bingo/playing/b.json'), '{"version": 99}');
  const terminal = openTerminal('bingo', { data });
  await terminal.shows('not valid JSON');
  terminal.press('x');
  await terminal.shows('newer version');
  terminal.press('x');
  await terminal.hides('could not be opened');
});

test('a hidden notice does not come back with each move', async () => {
  const data = join(scratchFolder(), 'a-file');
  writeFileSync(data, '');
  const terminal = openTerminal('bingo', { data });
  await terminal.shows('not being saved');
  terminal.press('x Space');
  await terminal.shows(/Ball 1 of 35.*esc quit/s);
  expect(terminal.screen()).not.toContain('not being saved');
});

test('a sentence keeps its colour when it wraps', async () => {
  const terminal = openTerminal('');
  await terminal.shows('Join a room');
  terminal.press('8');
  await terminal.shows(/Whoever opened.*\n +code alone/);
  expect(terminal.screen('-e')).toContain('\x1b[38;5;244mcode alone');
});

test('a full footer leaves the rest of the keys to the help, and says so', async () => {
  const terminal = openTerminal('bulls --coach');
  await terminal.shows(/s share +\? help/);
  terminal.resize(60, 20);
  await terminal.shows('? more keys');
  expect(terminal.screen()).not.toContain('s share');
  terminal.press('?');
  await terminal.shows(/Keys.*s +share/s);
});
