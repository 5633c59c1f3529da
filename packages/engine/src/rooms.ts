import { phrase, type Phrase } from '@parlour/messages';
import type { Seat } from './game.ts';
import { fail, ok, type Result } from './result.ts';
import type { RoomGameName } from './room-games.ts';
import { quoted } from './words.ts';

/** What stands in a view for a large part of it, such as a deck, which a client keeps. */
export interface BulkReference {
  /** The part's id, which changes whenever the part does. */
  readonly ref: string;
}

/** What an event holds: the audience's view after a move, with a reference for each bulky part. */
export interface RoomEvent<View = unknown> {
  /** How many moves the room has had. */
  readonly seq: number;
  readonly view: View;
}

/** The reply to `GET /api/rooms/CODE`. */
export interface RoomReply<View = unknown> extends RoomEvent<View> {
  readonly game: RoomGameName;
  /** The seat of the token that was sent. */
  readonly seat?: Seat;
  /** Where other devices reach this server, if it knows better than its client. */
  readonly origin?: string;
  /** Under `?has=ID,ID`: the parts that the view refers to, with `null` for those that were listed. */
  readonly bulk?: Readonly<Record<string, object | null>>;
}

/** The characters in a join code. With 32 to choose from, there are a billion codes. */
export const JOIN_CODE_LENGTH = 6;

/** An open stream hears something at least this often. */
export const HEARTBEAT_MS = 3000;

/**
 * A pass is a secret that works once, and gives a seat a new token in place of its old one. A `link`
 * ends when its seat changes hands; a `recovery` code, which only seat 0 has, lasts until it is used.
 */
export const PASS_KINDS = ['link', 'recovery'] as const;

export type PassKind = (typeof PASS_KINDS)[number];

/** The characters in a pass: 80 bits. */
export const PASS_LENGTH = 16;

/** Names the refusal, and the last event, that a token gets once a pass has replaced it. */
export const SEAT_MOVED = 'seat-moved';

/** What to tell whoever held a seat before. */
export function describeMoved(seat: Seat | undefined): Phrase {
  return phrase('room.seat-moved', { holder: seat === 0 ? 'host' : 'helper' });
}

/** Reads a join code as people type it. */
export function parseJoinCode(text: string): Result<string> {
  const code = readCode(text, JOIN_CODE_LENGTH);
  if (code) return ok(code);
  return fail(
    'no-such-room',
    phrase('room.bad-code', { given: quoted(text), length: JOIN_CODE_LENGTH }),
  );
}

/** Reads a pass as people type it. A refusal does not quote it, since it may be nearly right. */
export function parsePass(text: string): Result<string> {
  const pass = readCode(text, PASS_LENGTH);
  return pass ? ok(pass) : fail('bad-pass', phrase('room.bad-pass', { length: PASS_LENGTH }));
}

/** A code may be in either case, with spaces or hyphens, and with O, I or L for a digit. */
function readCode(text: string, length: number): string | undefined {
  const code = text.toUpperCase().replace(/[\s-]/g, '').replace(/O/g, '0').replace(/[IL]/g, '1');
  return code.length === length && /^[0-9A-Z]+$/.test(code) ? code : undefined;
}
