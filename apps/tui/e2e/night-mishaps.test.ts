import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { scratchFolder } from '../tests/parlour.ts';
import { openNight, PLAN, readyNight } from './night.ts';

const FASTEST_TIMER = '- - - - - - - t';
const BALLS = [1, 45, 72, 37, 66, 54, 55, 21, 46, 31, 57, 19, 71, 35, 69, 62, 5, 73, 53];

/** Long enough for the fastest timer to have called twice, if it were running. */
const TWO_CALLS_MS = 2500;

test('a kill after 12 timed calls brings back the same balls, paused', async () => {
  const first = await readyNight();
  first.press(FASTEST_TIMER);
  await expect.poll(() => first.moves().length, { timeout: 90_000 }).toBeGreaterThanOrEqual(12);
  first.signal('SIGKILL');
  await first.shows('exit 137');
  const { length } = first.moves();

  const second = openNight('', first);
  await second.shows(new RegExp(`Call ${length} of 75.*Timer off`, 's'));
  const recent = /Before(.*)/.exec(second.screen())[1].match(/\d+/g).map(Number);
  expect(recent).toEqual(
    BALLS.slice(0, length - 1)
      .reverse()
      .slice(0, 12),
  );
  second.press(FASTEST_TIMER);
  await expect.poll(() => second.moves().length).toBeGreaterThan(length);
});

test('balls by hand: one is taken back, and a repeat is refused by name', async () => {
  const host = await readyNight();
  host.press('d 1 Enter 2 Enter 3 Enter u 2 Enter');
  await host.shows(/Call 2 of 75.*Ball 2 was already called, as call 2\./s);
  expect(host.screen()).toMatch(/B +1 +2 +· /);
  host.press('Space PageDown 4 Enter');
  await host.shows('Call 3 of 75');
  expect(host.moves()).toEqual(['call 1', 'call 2', 'call 3', 'undo', 'call 4']);
});

test('undo gives the same ball again, and a bounce neither calls nor undoes twice', async () => {
  const host = await readyNight();
  await host.tap('PageDown PageDown', 'Call 1 of 75');
  await host.tap('Right Right Right', 'Call 2 of 75');
  await host.tap('PageUp PageUp', 'Call 1 of 75');
  await host.tap('Space', / 45 .*Call 2 of 75/s);
  host.press('q');
  await host.endsCleanly();
  expect(host.moves()).toEqual(['call', 'call', 'undo', 'call']);
});

test.each([
  ['pausing', 't', 'Timer off'],
  ['Space', 'Space', 'Timer off'],
  ['changing to a drum', 'd', 'Ball from the drum'],
  ['starting a claim', 'c', "card's serial"],
])('no ball comes from the timer after %s', async (_, key, wanted) => {
  const host = await readyNight();
  host.press(FASTEST_TIMER);
  await host.shows(/Call \d+ of 75/);
  host.press(key);
  await host.shows(wanted);
  // A call that was being saved as the key came may still land.
  await expect.poll(() => readdirSync(join(host.data, 'bingo-night/drafts'))).toEqual([]);
  const before = host.moves();
  await pause(TWO_CALLS_MS);
  expect(host.moves()).toEqual(before);
});

test('the last ball stops the timer, and a new game keeps the one before', async () => {
  const host = await readyNight('--format speed30');
  const balls = Array.from({ length: 28 }, (_, index) => `${index + 1} Enter`);
  host.press(`d ${balls.join(' ')} d Space y ${FASTEST_TIMER}`);
  await host.shows(/Timer off.*All 30 balls have been called/s);
  host.press('Space n');
  await host.shows('End game 1?');
  host.press('y');
  await host.shows('Game 1 has ended');
  host.press('a');
  await host.shows('Commitment to game 2');
  expect(host.moves().slice(27)).toEqual(['call 28', 'call', 'call', 'end', 'again']);
});

test('a second terminal follows the night, and judges a claim on every ball', async () => {
  const first = await readyNight();
  const second = await readyNight('', first);
  first.press(`d ${BALLS.map((ball) => `${ball} Enter`).join(' ')}`);
  await second.shows('Call 19 of 75');
  second.press('c 16 Enter');
  await second.shows('Card 16 won on call 19');
  expect(first.moves()).toHaveLength(19);
});

test.each([
  ['a flag', (file) => `--export ${file}`, () => undefined],
  ['line mode', () => '--plain', (file) => `export Space ${file} Enter`],
])('%s asks before replacing a file', async (_, flags, keys) => {
  const { data } = await readyNight();
  const file = join(scratchFolder(), 'old');
  writeFileSync(file, 'old');
  for (const [answer, reply] of [
    ['Enter', 'left as'],
    ['y Enter', "The night's file is in"],
  ]) {
    expect(readFileSync(file, 'utf8')).toBe('old');
    const host = openNight(flags(file), { data });
    if (keys(file)) host.press(keys(file));
    await host.shows('(y/N)');
    host.press(answer);
    await host.shows(reply);
  }
  expect(readFileSync(file, 'utf8')).toContain('parlour-night');
});

test('a failing disk is shown with the ball, and the night can be rescued', async () => {
  const host = await readyNight();
  const obstacle = join(host.data, 'bingo-night/drafts');
  rmSync(obstacle, { recursive: true });
  writeFileSync(obstacle, '');
  host.press(FASTEST_TIMER);
  await host.shows('Call 1 of 75');
  expect(host.screen()).toMatch(/NOT SAVED.*\n +EEXIST/);
  await host.shows('Timer off');
  host.press('q');
  await host.shows('Quit, although the night is not saved?');
  await host.tap('Escape', 'NOT SAVED');

  const file = join(scratchFolder(), 'rescue.json');
  host.press(`f ${file} Enter`);
  await host.shows("The night's file is in");
  await openNight(`--open ${file}`).shows('Call 1 of 75');

  rmSync(obstacle, { recursive: true });
  await host.tap('Space', 'Call 2 of 75');
  expect(host.screen()).not.toContain('NOT SAVED');
  expect(host.moves()).toEqual(['call', 'call']);
});

test.runIf(process.platform === 'linux')(
  'a failing voice gives way to the next, or to silence',
  async () => {
    const heard = join(scratchFolder(), 'heard');
    const programs = { 'espeak-ng': 'exit 1', espeak: `read text; echo "$text" > '${heard}'` };
    const host = await readyNight(`${PLAN} --voice nicknames`, { programs });
    host.press('Space');
    await expect
      .poll(() => existsSync(heard) && readFileSync(heard, 'utf8'))
      .toBe("Kelly's eye. B 1.\n");

    const mute = await readyNight();
    await mute.tap('Space', 'no voice found');
    await mute.tap('Space', 'Call 2 of 75');
  },
);
