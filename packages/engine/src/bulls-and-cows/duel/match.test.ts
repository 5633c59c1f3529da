import { expect, test } from 'vitest';
import { tryMoves } from '../../../tests/playing.ts';
import { unwrap } from '../../result.ts';
import { matchGame } from './match.ts';

const play = (...moves) => tryMoves(matchGame, { name: 'Ann' }, ...moves);
const viewOf = (viewer, ...moves) => matchGame.view(unwrap(play(...moves)), viewer);
const READY = ['secret 2381', [1, 'join Bo'], [1, 'secret 4286']];
const WON = [...READY, 'guess 1234', [1, 'guess 2381']];

test('each player sees their own secret alone', () => {
  const secrets = (viewer) => viewOf(viewer, ...READY).sides.map(({ secret }) => secret);
  expect([0, 1, 'audience'].map(secrets)).toEqual([
    ['2381', undefined],
    [undefined, '4286'],
    [undefined, undefined],
  ]);
});

test('each player is told what is theirs to do', () => {
  const messages = (...moves) => [0, 1].map((seat) => viewOf(seat, ...moves).message);
  expect(viewOf(0, 'secret 2381').message).toBe('Waiting for someone to join.');
  expect(messages([1, 'join Bo'])).toEqual(['Choose your secret.', 'Choose your secret.']);
  expect(messages(...READY)).toEqual(['Make a guess.', 'Waiting for Ann to guess.']);
  expect(messages(...WON, 'rematch')).toEqual([
    'Bo won in 1 guess. You asked for a rematch.',
    'You won in 1 guess. Ann asked for a rematch.',
  ]);
});

test('a rematch takes both, keeps the score, and is started by the other', () => {
  expect(play(...WON, 'rematch', 'rematch').problem.code).toBe('asked');
  const again = viewOf(1, ...WON, 'rematch', [1, 'rematch'], 'secret 1234', [1, 'secret 5678']);
  expect(again).toMatchObject({
    duel: 2,
    wins: [0, 1],
    turn: { to: 'guess', seat: 1 },
    sides: [{ clues: [] }, { clues: [] }],
  });
});

test('a finished duel keeps its number, and counts in the score', () => {
  const view = viewOf(1, ...WON);
  expect([view.duel, view.wins]).toEqual([1, [0, 1]]);
});

test('there is no third seat, and leaving loses the duel', () => {
  expect(play(...READY, [2, 'join Cy']).problem.code).toBe('full');
  expect(viewOf(1, ...READY, 'leave')).toMatchObject({
    closed: true,
    wins: [0, 1],
    message: 'Ann left the match.',
  });
});

test('a duel stops taking guesses after 100 each, and can still be given up', () => {
  const long = [
    ...READY,
    ...Array(100)
      .fill(['guess 1234', [1, 'guess 1234']])
      .flat(),
  ];
  expect(play(...long, 'guess 1234').problem.code).toBe('full');
  expect(viewOf(1, ...long, 'give up').message).toBe('Ann gave up.');
});

test('an opener who gives no name has none stored, and is shown by a default', () => {
  const config = unwrap(matchGame.parseConfig({}));
  expect(config.name).toBe('');
  expect(matchGame.view(matchGame.start(config, 'parlour'), 'audience')).toMatchObject({
    names: [''],
    sides: [{ name: 'Player 1' }, { name: 'Opponent' }],
  });
});
