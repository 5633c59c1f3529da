import type { NightView } from '@parlour/engine/internal/night';
import type { NightClient } from '../night/night-client.ts';
import { fetchRecord } from './api.ts';
import type { RoomClient, RoomSnapshot } from './room-client.ts';

/**
 * A room's night, for its host or a helper. One who is dismissed keeps the view that they last had,
 * since their screen is drawn from parts that the server no longer sends.
 */
export function nightInRoom(room: RoomClient<NightView>): NightClient {
  const { subscribe, play, refresh, access } = room;
  let latest = room.snapshot();
  let shown = latest;
  function snapshot(): RoomSnapshot<NightView> {
    if (latest === room.snapshot()) return shown;
    latest = room.snapshot();
    const { helper } = latest.view;
    return (shown = helper?.dismissed ? { ...latest, view: { ...shown.view, helper } } : latest);
  }
  return { snapshot, subscribe, play, refresh, isRoom: true, file: () => fetchRecord(access) };
}
