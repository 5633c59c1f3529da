import type { NightView } from '@parlour/engine/internal/night';
import { nightInRoom, type RoomClient } from '@parlour/client/internal/rooms';
import type { HostedNight } from '../../bingo/night/windows.ts';
import { holdStream } from '../keep-live.ts';

/** A room's night as a desk takes it: the host's, or a second caller's. */
export function hostedIn(room: RoomClient<NightView>): HostedNight {
  const { code } = room.access;
  const ownMoves = new EventTarget();
  return {
    ...nightInRoom(room),
    play: (move) => room.play(move).finally(() => ownMoves.dispatchEvent(new Event('move'))),
    id: code,
    projector: `/room/${code}/projector`,
    ownMoves,
    stayLive: holdStream,
  };
}
