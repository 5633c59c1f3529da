import { unwrap } from '@parlour/engine';
import { nightGame, parseNightConfig } from '@parlour/engine/internal/night';
import { expect, test } from 'vitest';
import { describeJackpot, describePay, describeReward, describeStake } from './rewards.ts';

const JACKPOT = { pattern: 'line', reward: '100', within: 2, consolation: '10' };

function after(...moves: string[]) {
  const games = [{ format: 'us75', prizes: [JACKPOT, 'full = 5%'] }];
  let state = nightGame.start(
    unwrap(parseNightConfig({ games, prices: { currency: 'EUR' } })),
    'hall',
  );
  for (const move of moves)
    state = unwrap(nightGame.apply(state, unwrap(nightGame.parseMove(move)), 0));
  return nightGame.view(state, 'audience');
}

const calls = (count: number) => Array(count).fill('call');

test('a jackpot stands through its last ball, and then gives way to its consolation', () => {
  const told = [0, 1, 2, 3].map((count) => after(...calls(count)));
  expect(told.map((view) => [describeStake(view, 0), describeJackpot(view, 0)])).toEqual([
    ['€100.00 within 2 calls, else €10.00', undefined],
    ['€100.00', '1 call left for the jackpot'],
    ['€100.00', "This is the jackpot's last call"],
    ['€10.00', 'The jackpot lapsed after call 2'],
  ]);
});

test('a share of no sales is not announced as nothing', () => {
  expect(describeReward(after(), 1)).toBe('5%');
});

test.each([
  [1, '€10.00'],
  [2, '€5.00 each'],
  [3, '€3.34, €3.33 and €3.33'],
  [6, '€1.67 or €1.66 each'],
])('%i winners are told %s', (count, told) => {
  expect(describePay(after(...calls(3), ...Array(count).fill('award')), 0)).toBe(told);
});
