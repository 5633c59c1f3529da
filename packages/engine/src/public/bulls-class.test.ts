import { BullsAndCows } from '@parlour/engine/bulls-and-cows';
import { expect, test } from 'vitest';
import { nextSeed } from '../next-seed.ts';
import { pickSecret } from '../bulls-and-cows/secret.ts';
import { RULE_SETS } from '../bulls-and-cows/rules.ts';

const replyOf = (game) => [game.getBulls(), game.getCows()];

test('plays the round of its seed, with or without start()', () => {
  const started = new BullsAndCows({ seed: 'parlour' });
  started.start();
  for (const game of [started, new BullsAndCows({ seed: 'parlour' })]) {
    expect(replyOf(game)).toEqual([0, 0]);
    expect(game.guess('6281').value).toEqual({ bulls: 1, cows: 2 });
    expect(replyOf(game)).toEqual([1, 2]);
    game.guess('6842');
    expect(replyOf(game)).toEqual([4, 0]);
    expect(game.guess('1234').problem.code).toBe('game-over');
  }
});

test('a mistake leaves the last reply standing', () => {
  const game = new BullsAndCows({ seed: 'parlour' });
  game.guess('6281');
  expect(game.guess('66').problem.code).toBe('wrong-length');
  expect(replyOf(game)).toEqual([1, 2]);
});

test("start() moves on to the next seed's secret", () => {
  const game = new BullsAndCows({ seed: 'parlour', rules: 'pegs' });
  expect(game.guess('3135').value.bulls).toBe(4);
  game.start();
  expect(replyOf(game)).toEqual([0, 0]);
  expect(game.guess(pickSecret(RULE_SETS.pegs, nextSeed('parlour'))).value.bulls).toBe(4);
});

test('without a seed, secrets vary', () => {
  const replies = Array.from({ length: 50 }, () => new BullsAndCows().guess('1234').value.cows);
  expect(new Set(replies).size).toBeGreaterThan(1);
});

test('impossible rules throw', () => {
  const rules = { length: 5, symbols: 4, repeats: false };
  expect(() => new BullsAndCows({ rules })).toThrow('4 symbols cannot fill 5 places');
});
