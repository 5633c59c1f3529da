import { fieldsOf, type Store } from '@parlour/engine';
import type { Note, Notes } from '@parlour/engine/internal/bulls-and-cows';
import { deriveSeed } from '@parlour/rng/stream';
import type { Access } from './api.ts';
import type { Daubs } from './guest-cards.ts';

/** A player's marks and notes, which never leave their device. */
export interface Marks {
  /** Whether Bingo cards are marked by hand. */
  readonly byHand: boolean;
  /** Whether they are in games of questions or songs, once the player has chosen. */
  readonly quizByHand?: boolean | undefined;
  readonly daubs: Daubs;
  /** A duellist's notes on the digits, and which duel of the match they are for. */
  readonly notes: { readonly duel: number; readonly digits: Notes };
}

export interface SavedSeat extends Marks {
  readonly token: string;
}

const VERSION = 1;

/** Importing the engine's list would add the rules of Bulls and Cows to every room's page. */
const NOTES: Readonly<Record<Note, true>> = { open: true, 'ruled-out': true, certain: true };

export const NO_DAUBS: Daubs = { game: 0, marks: {} };

export function newSeat(token: string): SavedSeat {
  return { token, byHand: false, daubs: NO_DAUBS, notes: { duel: 0, digits: {} } };
}

/** The origin is part of the key, so that a token is never shown to another server. */
export function seatKey({ origin, code }: Access): string {
  return `rooms/${code}-${deriveSeed(origin, 'server')}`;
}

/** Where a player's seat waits while this device holds one that a pass gave it. */
export function earlierSeatKey(room: Access): string {
  return `earlier-${seatKey(room)}`;
}

/** This device's seat in a room, if it has one. */
export async function loadSeat(
  store: Pick<Store, 'load'>,
  room: Access,
): Promise<SavedSeat | undefined> {
  return parseSeat(await store.load(seatKey(room)));
}

export function parseSeat(text: string = ''): SavedSeat | undefined {
  try {
    const saved: unknown = JSON.parse(text);
    if (!isSavedSeat(saved)) return undefined;
    const { token, byHand, quizByHand, daubs, notes } = saved;
    return { token, byHand, quizByHand, daubs, notes };
  } catch {
    return undefined;
  }
}

export function formatSeat(seat: SavedSeat): string {
  return `${JSON.stringify({ version: VERSION, ...seat })}\n`;
}

/** Checked by hand, to keep the pages of a room light. */
function isSavedSeat(saved: unknown): saved is SavedSeat {
  const { version, token, byHand, quizByHand = true, daubs, notes } = fieldsOf(saved);
  const { game, marks } = fieldsOf(daubs);
  const { duel, digits } = fieldsOf(notes);
  return (
    version === VERSION &&
    typeof token === 'string' &&
    typeof byHand === 'boolean' &&
    typeof quizByHand === 'boolean' &&
    Number.isInteger(game) &&
    isRecordOf(marks, (numbers) => Array.isArray(numbers) && numbers.every(Number.isInteger)) &&
    Number.isInteger(duel) &&
    isRecordOf(digits, (note) => NOTES[note as Note] === true)
  );
}

function isRecordOf(input: unknown, fits: (value: unknown) => boolean): boolean {
  return typeof input === 'object' && input !== null && Object.values(input).every(fits);
}
