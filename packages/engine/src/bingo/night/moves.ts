import type { Seed } from '@parlour/rng/seed';
import type { Seat } from '../../game.ts';
import type { GamePlan } from './plan.ts';
import type { Role } from './roles.ts';
import type { Interval, Shown } from './state.ts';
import type { Prices } from './takings/prices.ts';
import type { Serials } from '../tickets/serials.ts';

export const BARE_VERBS = [
  'next',
  'back',
  'end',
  'again',
  'close',
  'lock',
  'unlock',
  'untitle',
  'draw-lots',
  'resume',
  'arrive',
  'reveal',
] as const;

/** A move of a night. Guests have only `join`, `claim` and `marked`, and helpers those of their role. */
export type NightMove =
  | { readonly verb: (typeof BARE_VERBS)[number] }
  | { readonly verb: 'call'; readonly ball?: DrumBall | undefined }
  | UndoMove
  | CorrectionMove
  | { readonly verb: 'words'; readonly words: string }
  | ClaimMove
  | MarksMove
  | { readonly verb: 'decline'; readonly serial: number }
  | AwardMove
  | WithdrawMove
  | { readonly verb: 'show'; readonly shown?: Shown | undefined }
  | { readonly verb: 'interval'; readonly interval: Interval }
  | { readonly verb: 'plan'; readonly games: readonly GamePlan[] }
  | { readonly verb: 'title'; readonly title: string }
  | { readonly verb: 'last-ball'; readonly isOn: boolean }
  | { readonly verb: 'series'; readonly series: Seed }
  | { readonly verb: 'books' | 'cards' | 'cards-each'; readonly count: number }
  | { readonly verb: 'prices'; readonly prices: Prices | undefined }
  | SellMove
  | { readonly verb: 'unsell'; readonly serials: Serials }
  | { readonly verb: 'reprice'; readonly from?: number | undefined }
  | ExtraMove
  | MoneyMove
  | { readonly verb: 'cancel' | 'dismiss'; readonly number: number }
  | { readonly verb: 'appoint'; readonly role: Role; readonly name: string }
  | JoinMove
  | { readonly verb: 'admit'; readonly seat: Seat | 'all' }
  | RemoveMove;

/** A ball from a real drum, with its column's letter if that was read out too. */
export interface DrumBall {
  readonly number: number;
  readonly letter?: string | undefined;
}

/** Set on a move that version 1 stored, where that version's rule was another. */
interface Versioned {
  readonly isVersion1?: boolean;
}

export interface UndoMove extends Versioned {
  readonly verb: 'undo';
}

/** It names a call by its ball, which other corrections do not move. */
export interface CorrectionMove {
  readonly verb: 'correct' | 'strike' | 'insert';
  readonly at: DrumBall;
  /** What takes that ball's place, or goes before it. */
  readonly ball?: DrumBall;
}

/** A guest who gives no serial claims for all their cards. */
export interface ClaimMove extends Versioned {
  readonly verb: 'claim';
  readonly serial?: number | undefined;
  readonly partner?: number | undefined;
  readonly name: string;
}

/** With no caller, a guest has `marked` a card, and the host may `accept` those marks or others. */
export interface MarksMove {
  readonly verb: 'marked' | 'accept';
  readonly serial: number;
  readonly marks?: readonly number[] | undefined;
  /** The winner's, after the marks that the host accepts. */
  readonly name?: string;
}

export interface AwardMove {
  readonly verb: 'award' | 'award-prize';
  /** Counted from 1. It is needed only where several are open. */
  readonly prize?: number;
  readonly name: string;
}

export interface WithdrawMove extends Versioned {
  readonly verb: 'withdraw';
  /** The winner's place among this game's, from 1. */
  readonly winner: number;
}

export interface SellMove extends Versioned {
  readonly verb: 'sell';
  readonly serials: Serials | 'all';
  /** The buyer's. It may be empty. */
  readonly name: string;
}

export interface ExtraMove {
  readonly verb: 'extra';
  readonly count: number;
  readonly item: string;
  readonly name: string;
}

export interface MoneyMove {
  readonly verb: 'take' | 'pay';
  /** As it was typed. Its meaning depends on the night's currency. */
  readonly sum: string;
  readonly note: string;
}

/** Takes the first empty seat. */
export interface JoinMove extends Versioned {
  readonly verb: 'join';
  readonly name: string;
}

export interface RemoveMove extends Versioned {
  readonly verb: 'remove';
  readonly seat: Seat;
}

/** The first word of a move. */
export type NightVerb = NightMove['verb'];
