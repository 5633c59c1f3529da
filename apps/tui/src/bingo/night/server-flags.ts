import { passIn } from '@parlour/client/internal/rooms';
import { unwrap } from '@parlour/engine';
import { errorOf } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { parseRoomOrServer, patient, seats } from '../../storage/seats.ts';
import { chosenNight, type SavedFlags } from './library.ts';
import { findMoved, moveToRoom } from './moved.ts';
import { reopenNight, type NightWish } from './nights.ts';
import { commandForRoom } from './words.ts';

export interface ServerFlags extends SavedFlags {
  readonly server?: string;
  readonly recover?: string;
}

/**
 * The room or the server that `--server` names. A pass is spent on the way, and a saved night goes
 * into a new room. `isNew` is whether other flags ask for a night of their own.
 */
export async function wishForServer(flags: ServerFlags, isNew: boolean): Promise<NightWish> {
  const { server: address = '', recover, resume, open } = flags;
  const place =
    address === '' && recover !== undefined ? undefined : unwrap(parseRoomOrServer(address));
  if (place?.code === undefined) {
    if (!place || recover !== undefined) {
      const example = commandForRoom('http://HOST:3000/room/CODE');
      throw errorOf(
        'bad-link',
        phrase('terminal.moving.needs-room', { flag: '--recover', example }),
      );
    }
    // The same command, run again after a crash, takes the room up again.
    const moved = await findMoved(resume);
    if (moved?.room.origin === place.origin) return { server: moved.room };
    const id = await chosenNight(flags);
    const night = id === undefined ? undefined : await reopenNight(id);
    return { server: night ? unwrap(await moveToRoom(night, address)) : place };
  }
  if (isNew) throw errorOf('has-plan', phrase('terminal.desk.room.has-plan'));
  if ((resume ?? open) !== undefined)
    throw errorOf('has-plan', phrase('terminal.moving.needs-server'));
  const pass = recover ?? passIn(address)?.pass;
  if (pass === undefined) return { server: place };
  return { seat: unwrap(await seats.redeem(patient({ ...place, code: place.code }), pass)) };
}
