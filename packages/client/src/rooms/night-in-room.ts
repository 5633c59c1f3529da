import type { NightView } from '@parlour/engine/internal/night';
import type { NightClient } from '../night/night-client.ts';
import { fetchRecord } from './api.ts';
import type { RoomClient } from './room-client.ts';

export function nightInRoom(room: RoomClient<NightView>): NightClient {
  const { snapshot, subscribe, play, refresh, access } = room;
  return { snapshot, subscribe, play, refresh, isRoom: true, file: () => fetchRecord(access) };
}
