import { say } from '@parlour/messages';
import { expect, test } from 'vitest';
import { view } from '../../../tests/night.ts';
import { describeCards, nameGame, warnOfClosing, warnOfEnding } from './words.ts';

test('a game is numbered among the others, if there are any', () => {
  expect([['uk90'], ['uk90', 'us75']].map((games) => say(nameGame(view({ games }))))).toEqual([
    'Game 1 · 90-ball',
    'Game 1 of 2 · 90-ball',
  ]);
});

test.each([
  [[], 'any card can win'],
  [['cards 50'], '50 cards in play'],
  [['cards 50', 'sell 1-9, 20'], '10 cards in play'],
])('after %j, %s', (moves, cards) => {
  expect(say(describeCards(view({ series: 'fair' }, ...moves)))).toBe(`Series fair, ${cards}.`);
});

test('a host hears what ending or closing would leave undone', () => {
  const night = view({ games: ['uk90: line, full', 'us75'] }, 'call', 'next', 'award');
  expect(say(warnOfEnding(night, 2))).toMatch(
    /^Nobody has won: Line\. Full house: 2 cards have it, unclaimed\. Ending/,
  );
  expect(say(warnOfClosing(night))).toMatch(
    /^Game 1 will end as it stands\. 1 planned game will not/,
  );
  expect(say(warnOfClosing(view({}, 'end')))).toMatch(/^A closed night/);
});
