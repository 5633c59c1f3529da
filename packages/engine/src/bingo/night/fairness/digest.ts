import { commitTo } from '@parlour/rng/commitment';
import { announce } from '../announce.ts';
import type { Claim, GameState, NightState } from '../state.ts';
import { storedTitle } from '../title.ts';
import { winnersOf } from '../winners.ts';

/**
 * A hash of all that a night came to. A commitment fixes a draw beforehand; this fixes the words,
 * balls, rewards, winners, cards and takings afterwards. Halls keep these, so it must never change.
 */
export function digestOf(night: NightState): string {
  const { title, series, lastBall, cards, sold = null, guests, past, game } = night;
  return commitTo([
    'parlour night digest',
    1,
    [storedTitle(title), series, lastBall, cards, sold],
    guests.map(({ name, serials, removed = false }) => [name, serials, removed]),
    [...past, game].map(factsOf),
    ...factsOfFundraiser(night),
  ]);
}

/** Nothing for a night that has none of this, so that the digests of older nights stand. */
function factsOfFundraiser(night: NightState): unknown[] {
  const { books, prices, ledger, helpers, past, game } = night;
  const games = [...past, game];
  const consolations = games.map(({ plan }) =>
    plan.prizes.map(({ consolation = '' }) => consolation),
  );
  const isPlain = !books && !prices && helpers.length === 0 && !ledger.some(({ name }) => name);
  const hasRules = games.some(({ plan }) => plan.drawTies) || consolations.flat().some(Boolean);
  if (isPlain && !hasRules) return [];
  return [
    [books, prices?.currency ?? null],
    ledger.map((entry) => {
      const { kind, serials = null, item = '', count, price, name = '', at } = entry;
      return [kind, serials, item, count, price, name, entry.cancels ?? 0, entry.helper ?? 0, at];
    }),
    helpers.map(({ role, name }) => [role, name]),
    consolations,
    games.map(({ withdrawn }) => withdrawn.map(factsOfWin)),
    games.map((played) => announce(played, night).winners.map(({ paid = null }) => paid)),
  ];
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

function factsOfWin({ prize, serial, partner, name, wonAt }: Claim): unknown[] {
  return [prize, serial ?? null, name ?? '', wonAt, ...(partner ? [partner] : [])];
}
