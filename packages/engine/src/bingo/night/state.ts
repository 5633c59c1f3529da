import type { Seed } from '@parlour/rng/seed';
import type { Seat } from '../../game.ts';
import type { GamePlan } from './config.ts';
import { commitmentOf, drawSeedOf, orderOf } from './fairness/fair-draw.ts';
import type { Serials } from '../tickets/serials.ts';

/** The seat of whoever calls the balls. Guests with phones sit from 1 on. */
export const HOST: Seat = 0;

/** A card that was found to have a prize's pattern. */
export interface Claim {
  /** Which of the game's prizes, from 0. */
  readonly prize: number;
  /** None for a card from elsewhere, which the host checked by eye. */
  readonly serial?: number;
  readonly name?: string;
  /** The call, from 1, that completed the pattern. */
  readonly wonAt: number;
}

/** A claim with what is needed to judge it again. */
export interface EnteredClaim extends Claim {
  /** How many balls had been called when it was made. */
  readonly calls: number;
  /** Its place among all that the game has had. */
  readonly order: number;
}

/** A drum's call that the host mended. */
export interface Correction {
  /** Its place among the calls at the time, from 1. */
  readonly call: number;
  /** The ball that stood there; none if one was missed. */
  readonly was?: number;
  /** The right ball; none if the call was struck out. */
  readonly ball?: number;
  /** The wins that no longer held. */
  readonly lost: readonly Claim[];
}

/** Phones' cards that were dealt in mid-game, after so many calls. */
export interface LateCards {
  readonly first: number;
  readonly last: number;
  readonly calls: number;
}

/** One game that has been reached, its secrets included. */
export interface GameState {
  /** Counted from 1. */
  readonly number: number;
  readonly plan: GamePlan;
  readonly drawSeed: Seed;
  readonly commitment: string;
  /** The rule that the commitment covers, by which every claim of this game is judged. */
  readonly lastBall: boolean;
  /** The series code that the commitment covers. */
  readonly series: Seed;
  /** Whether that code was corrected in mid-game, so that other cards were judged. */
  readonly changedSeries?: true;
  /** What the audience mixed into the draw. */
  readonly words: string;
  readonly order: readonly number[];
  readonly called: readonly number[];
  /** Whether a ball has ever been shown. Undoing it does not unlock the words or the plan. */
  readonly begun: boolean;
  /** Whether a ball has ever been entered by hand, slips aside. No audit can vouch for that. */
  readonly byHand: boolean;
  /** Those of the called balls that were entered by hand. */
  readonly typed: readonly number[];
  /** Whether the last call is the game's first by hand, and nothing has followed it. */
  readonly mayBeSlip: boolean;
  /** The balls that were entered by hand and taken back at once. */
  readonly slips: readonly number[];
  readonly corrections: readonly Correction[];
  /** How many of those were made since the last call or undo. */
  readonly freshCorrections: number;
  readonly undos: number;
  /** The prize being played for, from 0. */
  readonly prize: number;
  readonly claims: readonly EnteredClaim[];
  /** The claims that a correction took back. */
  readonly voided: readonly EnteredClaim[];
  readonly late: readonly LateCards[];
  /** The late cards that the host has not let in. */
  readonly waiting: Serials;
  readonly ended: boolean;
}

/** Someone who plays on a phone. Their seat is their place in the list, from 1. */
export interface Guest {
  readonly name: string;
  readonly serials: readonly number[];
  /** The game and the number of calls at which they joined. */
  readonly joined: readonly [game: number, calls: number];
  readonly removed?: true;
}

/** Everything about a night. */
export interface NightState {
  readonly seed: Seed;
  /** Empty if the night has none. */
  readonly title: string;
  readonly series: Seed;
  readonly hasGivenSeries: boolean;
  /** The rule of the games that have not begun. */
  readonly lastBall: boolean;
  readonly cards: number;
  /** The paper cards in play, if the host has said which. */
  readonly sold?: Serials | undefined;
  readonly past: readonly GameState[];
  readonly game: GameState;
  readonly coming: readonly GamePlan[];
  /** The serial of the card on the projector. */
  readonly shown?: number | undefined;
  readonly guests: readonly Guest[];
  /** The cards of the guests who have not been removed. */
  readonly phoneCards: Serials;
  readonly cardsEach: number;
  readonly locked: boolean;
  readonly closed: boolean;
  /** Set when the night closes. */
  readonly digest?: string;
}

export function openGame(
  { seed, series, lastBall }: Pick<NightState, 'seed' | 'series' | 'lastBall'>,
  number: number,
  plan: GamePlan,
  words: string = '',
): GameState {
  const drawSeed = drawSeedOf(seed, number);
  return {
    number,
    plan,
    drawSeed,
    words,
    lastBall,
    series,
    commitment: commitmentOf(series, lastBall, plan, drawSeed),
    order: orderOf(plan, drawSeed, words),
    called: [],
    begun: false,
    byHand: false,
    typed: [],
    mayBeSlip: false,
    slips: [],
    corrections: [],
    freshCorrections: 0,
    undos: 0,
    prize: 0,
    claims: [],
    voided: [],
    late: [],
    waiting: [],
    ended: false,
  };
}

export function lowestPhoneCard({ guests }: NightState): number | undefined {
  return guests.at(-1)?.serials[0];
}

export function withGame(state: NightState, change: Partial<GameState>): NightState {
  return { ...state, game: { ...state.game, ...change } };
}

export function announceClaim({ prize, serial, name, wonAt }: Claim): Claim {
  return { prize, ...(serial && { serial }), ...(name && { name }), wonAt };
}

/** The claims that take each prize: those that won on the earliest call. Ties share it. */
export function winnersOf({ claims, plan }: GameState): EnteredClaim[] {
  return plan.prizes.flatMap((_, prize) => {
    const rivals = claims.filter((claim) => claim.prize === prize);
    const earliest = rivals.reduce((call, { wonAt }) => Math.min(call, wonAt), Infinity);
    return rivals.filter(({ wonAt }) => wonAt === earliest);
  });
}
