import { unwrap } from '@parlour/engine';
import { matchGame } from '@parlour/engine/bulls-and-cows';
import { tryMoves } from '@parlour/engine/tests/playing';
import { expect, test } from 'vitest';
import { describeScore, labelSecret, namedFor } from './words.ts';

const viewOf = (viewer, ...moves) =>
  matchGame.view(unwrap(tryMoves(matchGame, { name: 'Ann' }, ...moves)), viewer);

test('the score is told from one seat', () => {
  expect(describeScore(viewOf(1, [1, 'join Bo'], 'give up'), 1)).toBe('You 1, Ann 0');
});

test.each([
  ['Ann', undefined, ['Ann (1)', 'Ann (2)']],
  ['You', 0, ['You', 'You (2)']],
  ['Bartholomew Cubbins', 0, ['You', 'Bartholomew…']],
])('the boards tell Ann from %s', (name, seat, names) => {
  const { sides } = namedFor(viewOf('audience', [1, `join ${name}`]), seat);
  expect(sides.map((side) => side.name)).toEqual(names);
});

test('a name does not decide whose secret it is', () => {
  const view = viewOf('audience', [1, 'join You']);
  expect(labelSecret(namedFor(view), 0, 1)).toBe('to crack');
  expect(labelSecret(namedFor(view, 1), 0, 1)).toBe('your secret');
});
