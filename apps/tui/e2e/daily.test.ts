import { pickSecret, RULE_SETS } from '@parlour/engine/internal/bulls-and-cows';
import { execSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { BIN, scratchFolder } from '../tests/parlour.ts';
import { clockAt, openTerminal } from './terminal.ts';

const secretOf = (day: number) => pickSecret(RULE_SETS.classic, `daily 2026-12-0${day}`);

/** Late in the evening in Honolulu, it is already the next day in UTC. */
function openOn(day: number, data: string, flags = '') {
  const env = `TZ=Pacific/Honolulu ${clockAt(`2026-12-0${day}T23:00`)}`;
  return openTerminal(`bulls daily ${flags}`, { data, env });
}

test('puzzles on screen and in lines make one streak, and a past day does not add to it', async () => {
  const data = scratchFolder();
  const lines = openOn(2, data, '--plain');
  await lines.shows('Daily puzzle #2, 2026-12-02\nMake a guess:');
  lines.press(`${secretOf(2)} Enter`);
  await lines.endsCleanly();
  expect(lines.screen()).toMatch(/Parlour daily #2 · 1 guess.*Streak: 1 day/s);

  const terminal = openOn(3, data);
  await terminal.shows(/Daily puzzle #3.*m hard mode/s);
  terminal.press(`m ${secretOf(3)} Enter`);
  await terminal.shows('Streak: 2 days');
  terminal.press('d Left Left');
  await terminal.shows(/2 ✓1 +3 ✓1.*#1, 2026-12-01: not played/s);
  terminal.press(`Enter ${secretOf(1)} Enter`);
  await terminal.shows(/Daily puzzle #1.*Streak: 2 days/s);

  const again = openOn(3, data);
  await again.shows('You cracked it in 1 guess!');
  again.press('q');
  await again.endsCleanly();
  expect(again.screen()).toContain('Parlour daily #3 · 1 guess · hard mode\n🟢🟢🟢🟢\n');
});

test('a puzzle that was given up through a pipe is known', async () => {
  const data = scratchFolder();
  const env = `PARLOUR_DATA="${data}" TZ=Pacific/Honolulu ${clockAt('2026-12-02T22:00')}`;
  execSync(`${env} "${process.execPath}" "${BIN}" bulls daily`, { input: 'resign' });
  const lines = openOn(2, data, '--plain');
  await lines.shows('Make a guess:');
  lines.press(`${secretOf(2)} Enter`);
  await lines.endsCleanly();
  expect(lines.screen()).toMatch(/1 guess · secret known.*Streak: 0 days/s);
});

test('a puzzle that is ended in another terminal ends in line mode, and the menu says so', async () => {
  const data = scratchFolder();
  const lines = openOn(3, data, '--plain');
  await lines.shows('Make a guess:');
  const other = openOn(3, data);
  await other.shows('Type a guess');
  other.press('0123 Enter');
  await lines.shows(/Guess 1 was 0123.*\nMake a guess:/);
  other.press('g y');
  await lines.endsCleanly();
  expect(lines.screen()).toMatch(`The secret was ${secretOf(3)}.\nParlour daily #3`);
  await openTerminal('', { data, env: clockAt('2026-12-03T23:30') }).shows('Given up today');
});
