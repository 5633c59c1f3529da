// Nights that began on this machine and go on in rooms.
import {
  joinLink,
  listMovedNights,
  moveNightToRoom,
  parseServer,
  takeNightBack,
  type Access,
  type MovedNight,
} from '@parlour/client/internal/rooms';
import { fail, type Result } from '@parlour/engine';
import { formatCommand, quoted } from '@parlour/engine/internal/shared';
import { phrase, type Phrase } from '@parlour/messages';
import { platform } from '../../storage/platform.ts';
import { reopenNight, type Night } from './nights.ts';
import { commandForRoom } from './words.ts';

/** Opens a room for a night on the server at `address`. */
export async function moveToRoom(night: Night, address: string): Promise<Result<Access>> {
  const server = parseServer(address);
  return server.ok ? moveNightToRoom(server.value, platform.store, night) : server;
}

export function movedNights(): Promise<MovedNight[]> {
  return listMovedNights(platform.store);
}

export async function findMoved(id: string | undefined): Promise<MovedNight | undefined> {
  if (id === undefined) return undefined;
  return (await movedNights().catch(() => [])).find(({ record }) => record.id === id);
}

export async function takeBack(id: string): Promise<Result<string>> {
  // The same command, run again after a crash, finds the night here already.
  if ((await findMoved(id)) ?? (await reopenNight(id))) return takeNightBack(platform.store, id);
  const why = phrase('terminal.moving.not-moved', { given: quoted(id), list: '--list' });
  return fail('no-such-night', why);
}

/** How to host it in its room, and how to have it back. */
export function describeMoved({ record, room }: MovedNight): Phrase {
  return phrase('terminal.moving.moved', {
    host: commandForRoom(joinLink(room.origin, room.code)),
    back: formatCommand({ path: ['bingo', 'night'], options: { 'take-back': record.id } }),
  });
}
