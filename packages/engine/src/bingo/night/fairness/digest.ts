import { commitTo } from '@parlour/rng/commitment';
import { winnersOf, type Claim, type GameState, type NightState } from '../state.ts';
import { storedTitle } from '../title.ts';

/**
 * A hash of all that a night came to. A commitment fixes a draw beforehand; this fixes the words,
 * balls, rewards, winners and cards afterwards. Halls keep these, so it must never change.
 */
export function digestOf(night: NightState): string {
  const { title, series, lastBall, cards, sold = null, guests, past, game } = night;
  return commitTo([
    'parlour night digest',
    1,
    [storedTitle(title), series, lastBall, cards, sold],
    guests.map(({ name, serials, removed = false }) => [name, serials, removed]),
    [...past, game].map(factsOf),
  ]);
}

function factsOf(game: GameState): unknown[] {
  const { commitment, plan, words, called, byHand, undos, changedSeries = false } = game;
  const mended = game.corrections.map(({ call, was = null, ball = null, lost }) => [
    call,
    was,
    ball,
    lost.map(factsOfWin),
  ]);
  return [
    [commitment, words, called, byHand, undos, changedSeries],
    plan.prizes.map(({ reward = '' }) => reward),
    winnersOf(game).map(factsOfWin),
    // Left out if there are none, so that the digests of older nights stand.
    ...(mended.length + game.slips.length > 0 ? [mended, game.slips] : []),
  ];
}

function factsOfWin({ prize, serial, name, wonAt }: Claim): unknown[] {
  return [prize, serial ?? null, name ?? '', wonAt];
}
