import type { NightClient } from '@parlour/client/internal/night';
import {
  joinLink,
  nightInRoom,
  PictureSender,
  type RoomClient,
  type RoomSeat,
} from '@parlour/client/internal/rooms';
import { ProblemError, unwrap } from '@parlour/engine';
import { importNight, type NightConfig, type NightView } from '@parlour/engine/internal/night';
import { errorOf } from '@parlour/engine/internal/shared';
import { phrase, t } from '@parlour/messages';
import { platform } from '../../storage/platform.ts';
import {
  hasDesk,
  openRoom,
  patient,
  recentCodes,
  seats,
  unsavedWarning,
} from '../../storage/seats.ts';
import type { Hosted } from './desk.ts';
import { hasPlan } from './has-plan.ts';
import type { NightWish } from './nights.ts';
import { loadPicture } from './pictures.ts';
import { commandForFiles, commandForRoom, JOIN_COMMAND } from './words.ts';

/** The room that a link names, or else an open one on that server which fits the wish. */
export async function findRoom(
  server: NonNullable<NightWish['server']>,
  { config, fresh }: NightWish,
): Promise<Hosted | undefined> {
  if (server.code !== undefined) {
    const { seat, moved } = unwrap(await seats.find(patient({ ...server, code: server.code })));
    if (moved) throw new ProblemError(moved);
    return hostRoom(seat);
  }
  for (const code of fresh ? [] : await recentCodes(server.origin)) {
    const found = await seats.find(patient({ ...server, code }));
    if (!found.ok && ['no-such-room', 'newer'].includes(found.problem.code)) continue;
    const { room, seat, moved } = unwrap(found);
    // A new room in its place would pass for the same night.
    if (moved && !room.isFinished && !config)
      throw errorOf(moved.code, phrase('terminal.moving.elsewhere', { code, flag: '--new' }));
    if (isHostSeat(seat) && !seat.isFinished && (!config || hasPlan(seat.snapshot().view, config)))
      return hostRoom(seat);
  }
  return undefined;
}

export async function startRoom(address: string, config: NightConfig | undefined): Promise<Hosted> {
  return hostRoom(unwrap(await openRoom(address, 'bingo', config ?? {})));
}

function isHostSeat(seat: RoomSeat | undefined): seat is RoomSeat<NightView> {
  return seat?.room.game === 'bingo' && seat.snapshot().seat === 0;
}

/** The desk of a room's host, or of a helper. */
export function hostRoom(seat: RoomSeat | undefined): Hosted {
  if (!seat || !hasDesk(seat))
    throw errorOf(
      'not-your-move',
      phrase('terminal.desk.room.not-host', { command: JOIN_COMMAND, flag: '--recover' }),
    );
  const room = seat.room as RoomClient<NightView>;
  if (room.isRemoved) throw errorOf('not-your-move', phrase('night.helper.dismissed'));
  const night = nightInRoom(room);
  const warning = unsavedWarning(seat);
  const notices = warning ? [{ code: 'seat-unsaved', message: warning }] : [];
  const pictures = isHostSeat(seat) ? new PictureSender(room, loadPicture) : undefined;
  return {
    ...night,
    room: { client: room, notices, ...(pictures && { pictures, keepCopy: () => keepCopy(night) }) },
    farewell: (isClosed) => (isClosed ? t('terminal.desk.room.closed') : describeReturn(room)),
    follow() {
      room.connect();
      const stopSending = pictures?.start();
      return () => {
        stopSending?.();
        room.disconnect();
      };
    },
  };
}

function describeReturn(room: RoomClient<NightView>): string {
  if (room.isUnseated) return t('terminal.helper.over');
  const link = joinLink(room.access.origin, room.access.code);
  return room.snapshot().view.helper
    ? t('terminal.helper.role-kept', { command: `${JOIN_COMMAND} ${link}` })
    : t('terminal.desk.room.still-open', { command: commandForRoom(link) });
}

async function keepCopy(night: NightClient): Promise<string> {
  const file = await night.file();
  const kept = file.ok
    ? await importNight(platform.store, file.value).catch(() => undefined)
    : file;
  return kept?.ok
    ? t('terminal.desk.room.copy-saved', { command: commandForFiles(kept.value) })
    : t('terminal.desk.room.no-copy');
}
