import { guestCards, NO_DAUBS, type Daubs, type HeldCard } from './phone.ts';
import { fail, ok, type Result, type Store } from '@parlour/engine';
import {
  applyNote,
  NOTES,
  parseNoteMove,
  type MatchView,
  type Note,
  type Notes,
} from '@parlour/engine/internal/bulls-and-cows';
import type { NightView } from '@parlour/engine/internal/night';
import { fieldsOf } from '@parlour/engine/internal/shared';
import { deriveSeed } from '@parlour/rng/stream';
import type { Pass } from './api.ts';

/** What a device keeps for its seat in a room. None of it is ever sent, except the token. */
export interface Pocket {
  readonly token: string;
  /** Whether Bingo cards are marked by hand. */
  readonly byHand: boolean;
  readonly daubs: Daubs;
  /** A duellist's notes on the digits, and which duel of the match they are for. */
  readonly notes: { readonly duel: number; readonly digits: Notes };
}

const VERSION = 1;

/** The pocket of a seat that has just been taken. */
export function newPocket(token: string): Pocket {
  return { token, byHand: false, daubs: NO_DAUBS, notes: { duel: 0, digits: {} } };
}

/** A guest's cards, marked in the way that they have chosen. */
export function cardsOf(view: NightView, { byHand, daubs }: Pocket): HeldCard[] {
  return guestCards(view, byHand ? daubs : undefined);
}

/** A duellist's notes on this duel. Those on an earlier one are forgotten. */
export function notesOf({ duel }: MatchView, { notes }: Pocket): Notes {
  return notes.duel === duel ? notes.digits : {};
}

/** What a move such as `note 5 certain` changes in a pocket. */
export function takeNote(view: MatchView, pocket: Pocket, text: string): Result<Partial<Pocket>> {
  const move = parseNoteMove(text);
  if (!move) return fail('bad-note', 'Write a note like note 5 ruled-out, or certain, or open.');
  const digits = applyNote(view.rules, notesOf(view, pocket), move);
  return digits.ok ? ok({ notes: { duel: view.duel, digits: digits.value } }) : digits;
}

/** What this device keeps for a room, if it has a seat there and can read its storage. */
export async function loadPocket(store: Store, room: Pass): Promise<Pocket | undefined> {
  try {
    const saved: unknown = JSON.parse((await store.load(keyOf(room))) ?? '');
    if (!isPocket(saved)) return undefined;
    const { token, byHand, daubs, notes } = saved;
    return { token, byHand, daubs, notes };
  } catch {
    return undefined;
  }
}

/** Keeps a pocket, and tells whether that worked. Make one call at a time. */
export async function savePocket(store: Store, room: Pass, pocket: Pocket): Promise<boolean> {
  const text = `${JSON.stringify({ version: VERSION, ...pocket })}\n`;
  try {
    return await store.swap(keyOf(room), await store.load(keyOf(room)), text);
  } catch {
    return false;
  }
}

/** Checked by hand, to keep the pages of a room light. */
function isPocket(saved: unknown): saved is Pocket {
  const { version, token, byHand, daubs, notes } = fieldsOf(saved);
  const { game, marks } = fieldsOf(daubs);
  const { duel, digits } = fieldsOf(notes);
  return (
    version === VERSION &&
    typeof token === 'string' &&
    typeof byHand === 'boolean' &&
    Number.isInteger(game) &&
    isRecordOf(marks, (numbers) => Array.isArray(numbers) && numbers.every(Number.isInteger)) &&
    Number.isInteger(duel) &&
    isRecordOf(digits, (note) => NOTES.includes(note as Note))
  );
}

function isRecordOf(input: unknown, fits: (value: unknown) => boolean): boolean {
  return typeof input === 'object' && input !== null && Object.values(input).every(fits);
}

/** The origin is part of the key, so that a token is never shown to another server. */
function keyOf({ origin, code }: Pass): string {
  return `rooms/${code}-${deriveSeed(origin, 'server')}`;
}
