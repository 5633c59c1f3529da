import { expect, test } from 'vitest';
import { view } from '@parlour/engine/tests/night';
import { usualGame } from './programme.ts';
import { followNight, movesToReplan } from './replanning.ts';

test('only what differs becomes a move, and one mistake stops them all', () => {
  const night = view({ title: 'Fair', games: ['us75', 'speed30'] }, 'call');
  const same = { title: ' Fair ', lastBall: false, games: night.host.unplayed };
  expect(movesToReplan(night, same).value).toEqual([]);
  const other = { title: '', lastBall: true, games: [] };
  expect(movesToReplan(night, other).value).toEqual(['last-ball on', 'untitle', 'plan []']);
  expect(movesToReplan(night, { ...other, title: 'x'.repeat(61) }).ok).toBe(false);
});

test('a draft loses the game that begins, and gains one that is played again', () => {
  expect(followNight(['a', 'edited b', 'c'], ['a', 'b'], ['b'])).toEqual(['edited b', 'c']);
  expect(followNight(['edited b'], ['b'], ['a again', 'b'])).toEqual(['a again', 'edited b']);
  expect(followNight(['b', 'c'], ['b'], ['b', 'c'])).toEqual(['b', 'c']);
});

const [A, B, NEW] = ['us75', 'uk90', 'speed30'].map(usualGame);

test.each([
  ['added ahead of it', [NEW, A, B], [NEW, B]],
  ['moved ahead of it', [B, A], [B]],
  ['put in its place', [NEW, B], [NEW, B]],
])('when a game begins, a draft keeps one that was %s', (_, draft, kept) => {
  expect(followNight(draft, [A, B], [B])).toEqual(kept);
});

test('an edit of the game that begins does not become another game', () => {
  const edited = { ...A, prizes: A.prizes.slice(1) };
  expect(followNight([edited, B], [A, B], [B])).toEqual([B]);
});
