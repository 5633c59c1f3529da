import type { Seed } from '@parlour/rng/seed';
import { splitEvenly } from '../../money.ts';
import { facesOf, type Deck } from '../decks/deck.ts';
import type { FormatId } from '../formats.ts';
import { hasNextBall } from './next-ball.ts';
import { isTogether, type HouseRules, type PrizePlan } from './plan.ts';
import { prizeOf } from './prize.ts';
import { announceClaim } from './state.ts';
import type { Claim, Correction, EnteredClaim, GameState, NightState } from './state.ts';
import { missesJackpot, worthOf } from './takings/rewards.ts';
import { tiedFor, undrawnOf, winnersOf } from './winners.ts';

/** A prize as it is announced. */
export interface AnnouncedPrize extends PrizePlan {
  /** In English. */
  readonly title: string;
  /** The reward in minor units, if it is money. A share grows with the sales until it is won. */
  readonly amount?: number;
  readonly consolationAmount?: number;
}

/** A claim that holds a prize. */
export interface Winner extends Claim {
  /** Their part of it in minor units, if it is money. */
  readonly paid?: number;
}

/** All that the hall has been told about one game. */
export interface AnnouncedGame extends HouseRules {
  /** Counted from 1. */
  readonly game: number;
  readonly format: FormatId;
  /** If the format is a deck's: its faces, without their questions or songs. */
  readonly deck?: Deck;
  /** Its page of the books, if the night has any. */
  readonly page?: number;
  /** That of the night's prices, if it has any. */
  readonly currency?: string;
  readonly prizes: readonly AnnouncedPrize[];
  /** After `all-called`, claims can still be made until the host ends the game. */
  readonly status: 'ready' | 'calling' | 'all-called' | 'ended';
  readonly commitment: string;
  /** What the audience mixed into the draw; often nothing. */
  readonly words: string;
  /** Revealed when the game ends. */
  readonly drawSeed?: Seed;
  /** Whether any ball came from a real drum, which makes the draw unverifiable. */
  readonly byHand: boolean;
  /** The balls so far, in call order. One that is asked joins them when it is answered. */
  readonly called: readonly number[];
  /** The drum's calls that were mended, if any, in the order that they were. */
  readonly corrections?: readonly Correction[];
  /** In the order of the prizes. Several for one prize share it. */
  readonly winners: readonly Winner[];
  /** The prizes whose winners tie, and wait for the lots to be drawn. */
  readonly undrawn?: readonly number[];
  /** The claims that tied, and lost when the lots were drawn. */
  readonly outdrawn?: readonly Claim[];
}

export function announce(game: GameState, night: NightState): AnnouncedGame {
  const { number, plan, commitment, words, drawSeed, byHand, called, hidden, begun, ended } = game;
  const { format, deck, page, skipColumns, drawTies, noCaller } = plan;
  const currency = night.prices?.currency;
  const [winners, undrawn] = [winnersOf(game), undrawnOf(game)];
  const tied = plan.prizes.map((_, prize) => tiedFor(game, prize));
  const prizes = plan.prizes.map((prize, at) =>
    announcePrize(format, prize, currency, tied[at]![0]?.sales ?? night.sales),
  );
  const outdrawn = drawTies ? tied.flat().filter((claim) => !winners.includes(claim)) : [];
  const underWay = !noCaller && hidden === 0 && !hasNextBall(game) ? 'all-called' : 'calling';
  return {
    game: number,
    format,
    ...(deck && { deck: facesOf(deck) }),
    ...(page && { page }),
    ...(currency && { currency }),
    ...(isTogether(plan) ? { together: true } : plan.together === false && { together: false }),
    ...(skipColumns && { skipColumns }),
    ...(drawTies && { drawTies }),
    ...(noCaller && { noCaller }),
    prizes,
    status: ended ? 'ended' : begun ? underWay : 'ready',
    commitment,
    words,
    ...(ended && { drawSeed }),
    byHand,
    called: called.slice(0, called.length - hidden),
    ...(game.corrections.length > 0 && { corrections: game.corrections }),
    winners: prizes.flatMap((prize, at) => {
      const sharing = winners.filter((claim) => claim.prize === at);
      return undrawn.includes(at) ? sharing.map(announceClaim) : pay(prize, sharing);
    }),
    ...(undrawn.length > 0 && { undrawn }),
    ...(outdrawn.length > 0 && { outdrawn: outdrawn.map(announceClaim) }),
  };
}

/** What was called, in order, if the game has a deck. */
export function facesCalled({ deck, called }: AnnouncedGame): string[] | undefined {
  return deck && called.map((ball) => deck.items[ball - 1]!.face);
}

/** Every game that has been reached. */
export function announceAll(night: NightState): AnnouncedGame[] {
  return [...night.past, night.game].map((game) => announce(game, night));
}

function announcePrize(
  format: FormatId,
  plan: PrizePlan,
  currency: string | undefined,
  sales: number,
): AnnouncedPrize {
  const amount = worthOf(plan.reward, currency, sales);
  const consolationAmount = worthOf(plan.consolation, currency, sales);
  return {
    ...plan,
    title: prizeOf(format, plan.pattern).title,
    ...(amount !== undefined && { amount }),
    ...(consolationAmount !== undefined && { consolationAmount }),
  };
}

/** What cannot be split goes to the lowest serials, so that it does not matter who shouted first. */
function pay(prize: AnnouncedPrize, sharing: readonly EnteredClaim[]): Winner[] {
  const [first] = sharing;
  const pot = first && (missesJackpot(prize, first.wonAt) ? prize.consolationAmount : prize.amount);
  if (pot === undefined) return sharing.map(announceClaim);
  const shares = splitEvenly(pot, sharing.length);
  const bySerial = sharing.toSorted((one, other) => (one.serial ?? 0) - (other.serial ?? 0));
  return sharing.map((claim) => ({
    ...announceClaim(claim),
    paid: shares[bySerial.indexOf(claim)]!,
  }));
}
