import type { Seed } from '@parlour/rng/seed';
import { onceEach } from '../../kept.ts';
import { facesOf, type Deck } from '../decks/deck.ts';
import type { FormatId } from '../formats.ts';
import type { Crowd } from './crowd.ts';
import { hasNextBall } from './next-ball.ts';
import { isTogether, type HouseRules, type PrizePlan } from './plan.ts';
import { prizeOf } from './prize.ts';
import { abridge, crowdOf, isCrowd } from './roll.ts';
import { announceClaim, lowestPhoneCard } from './state.ts';
import type { Claim, Correction, GameState, NightState } from './state.ts';
import { missesJackpot, worthOf } from './takings/rewards.ts';
import { isLower, leadOf } from './tally.ts';
import { luckyOf, tiedFor, undrawnOf } from './winners.ts';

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

/** All the claims that tie for a prize, of which an abridged view lists only some. */
export interface Tie extends Crowd {
  readonly prize: number;
  /** The least that each is paid in minor units, if they share a sum. */
  readonly paid?: number;
  /** If it does not split evenly: the serials below this one get a unit more. */
  readonly paidMoreBelow?: number;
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
  /** The prizes whose `winners` or `outdrawn` are abridged. */
  readonly ties?: readonly Tie[];
}

/** A game in whole, or else abridged for whoever holds `cards`, of which the audience has none. */
export function announce(
  game: GameState,
  night: NightState,
  cards?: readonly number[],
): AnnouncedGame {
  const { number, plan, commitment, words, drawSeed, byHand, called, hidden, begun, ended } = game;
  const { format, deck, page, skipColumns, drawTies, noCaller } = plan;
  const currency = night.prices?.currency;
  const undrawn = undrawnOf(game);
  const prizes = plan.prizes.map((prize, at) =>
    announcePrize(format, prize, currency, tiedFor(game, at)[0]?.sales ?? night.sales),
  );
  const outcomes = prizes.map((prize, at) =>
    outcomeOf(game, at, undrawn.includes(at) ? undefined : prize, cards),
  );
  const outdrawn = outcomes.flatMap((outcome) => outcome.outdrawn ?? []);
  const ties = outcomes.flatMap(({ shares }, prize) => {
    const crowd = cards && crowdOf(tiedFor(game, prize), lowestPhoneCard(night));
    return crowd ? { prize, ...crowd, ...shares } : [];
  });
  const corrections = game.corrections.map((made) => abridgeCorrection(made, cards));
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
    ...(corrections.length > 0 && { corrections }),
    winners: outcomes.flatMap(({ winners }) => winners),
    ...(undrawn.length > 0 && { undrawn }),
    ...(outdrawn.length > 0 && { outdrawn }),
    ...(ties.length > 0 && { ties }),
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

/**
 * Who has a prize, and with its `offer`, what they are paid. What cannot be split goes to the
 * lowest serials, so that it does not matter who shouted first.
 */
function outcomeOf(
  game: GameState,
  prize: number,
  offer: AnnouncedPrize | undefined,
  cards: readonly number[] | undefined,
): { winners: Winner[]; outdrawn?: Claim[]; shares?: Pick<Tie, 'paid' | 'paidMoreBelow'> } {
  const lead = leadOf(game.claims, prize);
  if (!lead) return { winners: [] };
  const [listed, lucky] = [abridge(lead.tied, cards), luckyOf(game, prize)];
  const isMissed = offer && missesJackpot(offer, listed[0]!.wonAt);
  const pot = isMissed ? offer.consolationAmount : offer?.amount;
  if (lucky)
    return {
      winners: [{ ...announceClaim(lucky), ...(pot !== undefined && { paid: pot }) }],
      outdrawn: listed.filter((claim) => claim !== lucky).map(announceClaim),
    };
  if (pot === undefined) return { winners: listed.map(announceClaim) };
  const [paid, left] = [Math.floor(pot / lead.tied.length), pot % lead.tied.length];
  const firstWithout = lead.bySerial[left]!;
  return {
    winners: listed.map((claim) => ({
      ...announceClaim(claim),
      paid: paid + Number(isLower(claim, firstWithout)),
    })),
    shares: { paid, ...(left > 0 && { paidMoreBelow: firstWithout.serial ?? 0 }) },
  };
}

function abridgeCorrection(made: Correction, cards: readonly number[] | undefined): Correction {
  const lost = byPrize(made.lost);
  if (!cards || !lost.some(isCrowd)) return made;
  return {
    ...made,
    lost: lost.flatMap((wins) => abridge(wins, cards)),
    lostCounts: lost.map(({ length }) => length),
  };
}

/** Of wins in the order of their prizes. */
const byPrize = onceEach((wins: readonly Claim[]) =>
  Array.from({ length: (wins.at(-1)?.prize ?? -1) + 1 }, (_, at) =>
    wins.filter(({ prize }) => prize === at),
  ),
);
