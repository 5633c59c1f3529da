import type { Seed } from '@parlour/rng/seed';
import type { Seat } from '../../game.ts';
import { commitmentOf, drawSeedOf, orderOf } from './fairness/fair-draw.ts';
import type { Serials } from '../tickets/serials.ts';
import type { GamePlan } from './plan.ts';
import type { Helper } from './roles.ts';
import { entriesOf } from './roll.ts';
import type { Entry } from './takings/ledger.ts';
import type { Prices } from './takings/prices.ts';

/** The seat of whoever calls the balls. Guests with phones sit from 1 on. */
export const HOST: Seat = 0;

/** Phones' cards count down from the series' last whole strip, and paper ones up from 1. */
export const LAST_PHONE_CARD = 9996;

/** A card that was found to have a prize's pattern. */
export interface Claim {
  /** Which of the game's prizes, from 0. */
  readonly prize: number;
  /** None for a card from elsewhere, which the host checked by eye. */
  readonly serial?: number;
  /** The holder's other card, for a prize that needs two. */
  readonly partner?: number;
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
  /** The night's sales when its prize was first claimed. */
  readonly sales: number;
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
  /** If a view has abridged those: how many there were for each prize. */
  readonly lostCounts?: readonly number[];
}

/** Phones' cards that were dealt in mid-game, after so many calls. */
export interface LateCards {
  readonly first: number;
  readonly last: number;
  readonly calls: number;
}

/** A phone's claim that waits for the host. */
export interface Shout {
  readonly serial: number;
  /** How many balls had been called when it was made. */
  readonly calls: number;
  /** With no caller: what its player has marked. */
  readonly marks?: readonly number[];
}

/** A claim that waited, and came to nothing. */
export interface RefusedShout extends Shout {
  /** The prize being played for then. */
  readonly prize: number;
  /** How many balls had been called when it was refused. */
  readonly refusedAt: number;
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
  /** How many of those, from the last, have been asked but not answered. Nobody is told them. */
  readonly hidden: number;
  readonly shouts: readonly Shout[];
  /** Those that the last answers failed, or with no caller, each card's last that was declined. */
  readonly refused: readonly RefusedShout[];
  /** If columns are skipped: each ball ever drawn, undone or not, and the furthest prize by then. */
  readonly draws: readonly { readonly ball: number; readonly prize: number }[];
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
  /** The prize being played for, from 0, if they are played for in turn. */
  readonly prize: number;
  /** If they are all open at once: the `order` of the last claim on which the host has moved on. */
  readonly settled: number;
  /** The prizes for which the host has drawn lots. */
  readonly lotsDrawn: readonly number[];
  /** The winners who were struck out. */
  readonly withdrawn: readonly Claim[];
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

/** A card on the projector, with any second one that it is judged with. */
export interface Shown {
  readonly serial: number;
  readonly partner?: number | undefined;
}

/** A break, which lasts until the host ends it or calls a ball. */
export interface Interval {
  /** It may be empty. */
  readonly message: string;
  /** When play is meant to go on, as an ISO 8601 time in UTC. */
  readonly until?: string;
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
  readonly books: number;
  readonly cards: number;
  readonly prices?: Prices | undefined;
  readonly ledger: readonly Entry[];
  /** What the books and cards have brought in, of which a prize may be a share. */
  readonly sales: number;
  /** The paper cards in play, if the host has said which. */
  readonly sold?: Serials | undefined;
  readonly past: readonly GameState[];
  readonly game: GameState;
  readonly coming: readonly GamePlan[];
  readonly shown?: Shown | undefined;
  readonly interval?: Interval | undefined;
  readonly helpers: readonly Helper[];
  readonly guests: readonly Guest[];
  /** How many of those have not been removed. */
  readonly players: number;
  /** The cards of the guests who have not been removed. */
  readonly phoneCards: Serials;
  /** The phones' cards that the door has sold. Once paper has a price, no other can win. */
  readonly phonesSold: Serials;
  readonly cardsEach: number;
  readonly locked: boolean;
  readonly closed: boolean;
  /** Set when the night closes. */
  readonly digest?: string;
}

export function openGame(
  { seed, series, lastBall: rule }: Pick<NightState, 'seed' | 'series' | 'lastBall'>,
  number: number,
  plan: GamePlan,
  words: string = '',
): GameState {
  const drawSeed = drawSeedOf(seed, number);
  const lastBall = rule && !plan.noCaller;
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
    hidden: 0,
    shouts: [],
    refused: [],
    draws: [],
    begun: false,
    byHand: false,
    typed: [],
    mayBeSlip: false,
    slips: [],
    corrections: [],
    freshCorrections: 0,
    undos: 0,
    prize: 0,
    settled: 0,
    lotsDrawn: [],
    withdrawn: [],
    claims: [],
    voided: [],
    late: [],
    waiting: [],
    ended: false,
  };
}

export function lowestPhoneCard({ guests }: NightState): number | undefined {
  return guests.findLast(({ serials }) => serials[0]! <= LAST_PHONE_CARD)?.serials[0];
}

/** The guest who was dealt a card, even if they have been removed. */
export function holderOf({ guests }: NightState, serial: number): Guest | undefined {
  return entriesOf(guests, [serial])[0];
}

export function withGame(state: NightState, change: Partial<GameState>): NightState {
  return { ...state, game: { ...state.game, ...change } };
}

/** The games that can still be planned, and the number of the first. */
export function unplayedOf({ game, coming }: NightState): {
  games: readonly GamePlan[];
  first: number;
} {
  return game.begun || game.ended
    ? { games: coming, first: game.number + 1 }
    : { games: [game.plan, ...coming], first: game.number };
}

/** The last serial on paper, or 0 if that is not known. */
export function countPrinted({ books, cards }: Pick<NightState, 'books' | 'cards'>): number {
  return books + cards;
}

/** Whether cards cost something, so that only those that are sold can win. */
export function isPriced({ prices }: NightState): boolean {
  return Boolean(prices?.book) || Boolean(prices?.card);
}

export function serialsOf({ serials }: Guest): Serials {
  return [[serials[0]!, serials.at(-1)!]];
}

export function cardsOfClaim({ serial, partner }: Claim): number[] {
  return [serial, partner].filter((card) => card !== undefined);
}

export function announceClaim({ prize, serial, partner, name, wonAt }: Claim): Claim {
  return {
    prize,
    ...(serial && { serial }),
    ...(partner && { partner }),
    ...(name && { name }),
    wonAt,
  };
}
