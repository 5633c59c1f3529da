import { isDeepStrictEqual } from 'node:util';
import type { NightClient } from '@parlour/client/internal/night';
import { joinLink, nightInRoom, type RoomSeat } from '@parlour/client/internal/rooms';
import { fail, ProblemError, unwrap } from '@parlour/engine';
import {
  gamesOf,
  importNight,
  storedTitle,
  type NightConfig,
  type NightView,
} from '@parlour/engine/internal/night';
import { formatCommand } from '@parlour/engine/internal/shared';
import { phrase, t } from '@parlour/messages';
import { platform } from '../../storage/platform.ts';
import { openRoom, patient, recentCodes, seats, unsavedWarning } from '../../storage/seats.ts';
import type { Hosted } from './desk.ts';
import type { NightWish } from './nights.ts';
import { commandForFiles, JOIN_COMMAND } from './words.ts';

/** The room that a link names, or else an open one on that server which fits the wish. */
export async function findRoom(
  server: NonNullable<NightWish['server']>,
  { config, fresh }: NightWish,
): Promise<Hosted | undefined> {
  if (server.code !== undefined) {
    const { seat } = unwrap(await seats.find(patient({ ...server, code: server.code })));
    if (isHostSeat(seat)) return hostRoom(seat);
    throw new ProblemError(
      fail('not-your-move', phrase('terminal.desk.room.not-host', { command: JOIN_COMMAND }))
        .problem,
    );
  }
  for (const code of fresh ? [] : await recentCodes(server.origin)) {
    const found = await seats.find(patient({ ...server, code }));
    if (!found.ok && ['no-such-room', 'newer'].includes(found.problem.code)) continue;
    const { seat } = unwrap(found);
    if (isHostSeat(seat) && !seat.isFinished && (!config || hasPlan(seat.snapshot().view, config)))
      return hostRoom(seat);
  }
  return undefined;
}

export async function startRoom(address: string, config: NightConfig | undefined): Promise<Hosted> {
  return hostRoom(unwrap(await openRoom(address, 'bingo', config ?? {})) as RoomSeat<NightView>);
}

function isHostSeat(seat: RoomSeat | undefined): seat is RoomSeat<NightView> {
  return seat?.room.game === 'bingo' && seat.snapshot().seat === 0;
}

function hasPlan(
  view: NightView,
  { title, lastBall, series = view.series, games }: NightConfig,
): boolean {
  const { unplayed, firstUnplayed } = view.host!;
  const planned = [...gamesOf(view).slice(0, firstUnplayed - 1), ...unplayed];
  const [now, wished] = [planned, games].map((list) =>
    list.map(({ format, prizes }) => [
      format,
      prizes.map(({ pattern, reward }) => [pattern, reward]),
    ]),
  );
  return isDeepStrictEqual(
    [view.title, view.lastBall, view.series, now],
    [storedTitle(title), lastBall, series, wished],
  );
}

function hostRoom(seat: RoomSeat<NightView>): Hosted {
  const { room } = seat;
  const night = nightInRoom(room);
  const server = joinLink(room.access.origin, room.access.code);
  const command = formatCommand({ path: ['bingo', 'night'], options: { server } });
  const warning = unsavedWarning(seat);
  const notices = warning ? [{ code: 'seat-unsaved', message: warning }] : [];
  return {
    ...night,
    room: { client: room, notices, keepCopy: () => keepCopy(night) },
    farewell: (isClosed) =>
      isClosed ? t('terminal.desk.room.closed') : t('terminal.desk.room.still-open', { command }),
    follow() {
      room.connect();
      return () => room.disconnect();
    },
  };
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
