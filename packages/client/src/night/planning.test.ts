import { expect, test } from 'vitest';
import { usualGame } from './planning.ts';
import { followNight } from './replanning.ts';

const [A, B, NEW] = ['us75', 'uk90', 'speed30'].map(usualGame);

test.each([
  ['added ahead of it', [NEW, A, B], [NEW, B]],
  ['moved ahead of it', [B, A], [B]],
  ['put in its place', [NEW, B], [NEW, B]],
])('when a game begins, a draft keeps one that was %s', (_, draft, kept) => {
  expect(followNight(draft, [A, B], [B])).toEqual(kept);
});
