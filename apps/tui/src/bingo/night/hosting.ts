import { nightOnDevice } from '@parlour/client/internal/night';
import type { Problem } from '@parlour/engine';
import { t } from '@parlour/messages';
import type { Hosted } from './desk.ts';
import { findNight, startNight, watchSave, type Night, type NightWish } from './nights.ts';
import { commandForFiles, NIGHT_COMMAND } from './words.ts';

/** The night that a wish would resume, here or on its server. */
export async function findHosted(
  wish: NightWish,
): Promise<{ hosted: Hosted | undefined; notices: readonly Problem[] }> {
  if (wish.seat) return { hosted: (await import('./room.ts')).hostRoom(wish.seat), notices: [] };
  if (wish.server) {
    return { hosted: await (await import('./room.ts')).findRoom(wish.server, wish), notices: [] };
  }
  const { night, notices } = await findNight(wish);
  return { hosted: night && hostHere(night), notices };
}

export async function startHosted(wish: NightWish): Promise<Hosted> {
  if (wish.server) return (await import('./room.ts')).startRoom(wish.server.origin, wish.config);
  return hostHere(await startNight(wish));
}

export function hostHere(night: Night): Hosted {
  const { id } = night.snapshot().record;
  return {
    ...nightOnDevice(night),
    session: night,
    farewell: (isClosed) =>
      isClosed
        ? t('terminal.desk.farewell.closed', { command: commandForFiles(id) })
        : t('terminal.desk.farewell.open', { command: NIGHT_COMMAND }),
    follow: () => watchSave(night, () => void night.refresh()),
  };
}
