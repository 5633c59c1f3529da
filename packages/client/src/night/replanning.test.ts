import { expect, test } from 'vitest';
import { view } from '@parlour/engine/tests/night';
import { followNight, movesToReplan } from './replanning.ts';

test('only what differs becomes a move, and one mistake stops them all', () => {
  const night = view({ title: 'Fair', games: ['us75', 'speed30'] }, 'call');
  const same = { title: ' Fair ', lastBall: false, games: night.host.unplayed };
  expect(movesToReplan(night, same).value).toEqual([]);
  const other = { title: '', lastBall: true, games: [] };
  expect(movesToReplan(night, other).value).toEqual([
    'last-ball on',
    'title Bingo night',
    'plan []',
  ]);
  expect(movesToReplan(night, { ...other, title: 'x'.repeat(61) }).ok).toBe(false);
});

test('a draft loses the game that begins, and gains one that is played again', () => {
  expect(followNight(['a', 'edited b', 'c'], ['a', 'b'], ['b'])).toEqual(['edited b', 'c']);
  expect(followNight(['edited b'], ['b'], ['a again', 'b'])).toEqual(['a again', 'edited b']);
  expect(followNight(['b', 'c'], ['b'], ['b', 'c'])).toEqual(['b', 'c']);
});
