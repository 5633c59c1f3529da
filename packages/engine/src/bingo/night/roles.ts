import type { Seat } from '../../game.ts';
import type { NightVerb } from './moves.ts';

/** The door sells, a checker checks claims on the floor, and a caller calls. */
export type Role = 'door' | 'checker' | 'caller';

/** Someone to whom the host has given a role. */
export interface Helper {
  /** Counted from 1. */
  readonly number: number;
  readonly role: Role;
  /** It may be empty. */
  readonly name: string;
  /** Whether a device has taken the role up. */
  readonly arrived?: true;
  readonly dismissed?: true;
}

/** Helpers sit far above the guests, whose seats count from 1 without gaps. */
const HELPERS_FROM = 1_000_000;

const CHECKING: readonly NightVerb[] = ['show', 'claim', 'accept', 'decline'];

/** What each role may do. Only the host plans, prices, seats people and closes. */
export const ROLE_MOVES: Readonly<Record<Role, readonly NightVerb[]>> = {
  door: ['sell', 'unsell', 'extra', 'take', 'cancel'],
  checker: CHECKING,
  caller: [
    ...CHECKING,
    'call',
    'reveal',
    'undo',
    'correct',
    'strike',
    'insert',
    'words',
    'award',
    'award-prize',
    'withdraw',
    'draw-lots',
    'next',
    'back',
    'end',
    'interval',
    'resume',
  ],
};

export function seatOfHelper(number: number): Seat {
  return HELPERS_FROM + number;
}

/** Whoever has this seat, if it is a helper's. They may have been dismissed. */
export function helperAt(helpers: readonly Helper[], seat: Seat): Helper | undefined {
  return helpers[seat - HELPERS_FROM - 1];
}
