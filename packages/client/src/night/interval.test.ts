import { unwrap } from '@parlour/engine';
import { nightGame } from '@parlour/engine/internal/night';
import { expect, test } from 'vitest';
import {
  describeCountdown,
  extendingMove,
  intervalMove,
  rewordingMove,
  secondsLeft,
} from './interval.ts';

const NOW = Date.parse('2026-12-01T23:50:00Z');
const TEA = { message: 'Tea', until: '2026-12-02T00:05:00.000Z' };

const read = (move: string) => unwrap(nightGame.parseMove(move)).interval;

test('minutes become the time at which play goes on', () => {
  expect(read(unwrap(intervalMove(' 15 ', ' Tea ', NOW)))).toEqual(TEA);
  expect(read(unwrap(intervalMove('', '', NOW)))).toEqual({ message: '' });
  for (const bad of ['0', '181', '2,5', 'ten']) expect(intervalMove(bad, '', NOW).ok).toBe(false);
});

test.each(['15 minutes for tea', '19:30 is when we go on', '50/50 draw'])(
  '"%s" is only a message',
  (message) => {
    expect(read(unwrap(intervalMove('', message, NOW)))).toEqual({ message });
  },
);

test('a countdown grows from its end, or from now once it has run out', () => {
  const late = NOW + 3_600_000;
  expect(secondsLeft(read(extendingMove(TEA, NOW)), NOW)).toBe(20 * 60);
  expect(secondsLeft(read(extendingMove(TEA, late)), late)).toBe(5 * 60);
  expect(read(rewordingMove(TEA, 'Cake'))).toEqual({ ...TEA, message: 'Cake' });
  expect(secondsLeft(TEA, late)).toBe(0);
});

test('the time left reads as a clock', () => {
  expect([3665, 65, 0].map(describeCountdown)).toEqual([
    'Back in 1:01:05',
    'Back in 1:05',
    'Play is about to go on',
  ]);
});
