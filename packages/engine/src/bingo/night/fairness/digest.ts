import { commitTo } from '@parlour/rng/commitment';
import { winnersOf, type GameState, type NightState } from '../state.ts';

/**
 * A hash of all that a night came to. A commitment fixes a draw beforehand; this fixes the words,
 * balls, rewards, winners and cards afterwards. Halls keep these, so it must never change.
 */
export function digestOf(night: NightState): string {
  const { title, series, lastBall, cards, sold = null, guests, past, game } = night;
  return commitTo([
    'parlour night digest',
    1,
    [title, series, lastBall, cards, sold],
    guests.map(({ name, serials, removed = false }) => [name, serials, removed]),
    [...past, game].map(factsOf),
  ]);
}

function factsOf(game: GameState): unknown[] {
  const { commitment, plan, words, called, byHand, undos, changedSeries = false } = game;
  return [
    [commitment, words, called, byHand, undos, changedSeries],
    plan.prizes.map(({ reward = '' }) => reward),
    winnersOf(game).map(({ prize, serial = null, name = '', wonAt }) => [
      prize,
      serial,
      name,
      wonAt,
    ]),
  ];
}
