import { phrase } from '@parlour/messages';
import type { Seat } from './game.ts';
import { fail, ok, type Result } from './result.ts';
import type { RoomGameName } from './room-games.ts';
import { quoted } from './words.ts';

/** What an event holds: the audience's view after a move. */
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
}

/** The characters in a join code. With 32 to choose from, there are a billion codes. */
export const JOIN_CODE_LENGTH = 6;

/** An open stream hears something at least this often. */
export const HEARTBEAT_MS = 3000;

/** Reads a join code as people type it: in either case, with spaces, and with O, I or L for a digit. */
export function parseJoinCode(text: string): Result<string> {
  const code = text.toUpperCase().replace(/[\s-]/g, '').replace(/O/g, '0').replace(/[IL]/g, '1');
  if (code.length === JOIN_CODE_LENGTH && /^[0-9A-Z]+$/.test(code)) return ok(code);
  return fail(
    'no-such-room',
    phrase('room.bad-code', { given: quoted(text), length: JOIN_CODE_LENGTH }),
  );
}
