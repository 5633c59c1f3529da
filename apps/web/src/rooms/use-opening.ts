import { fail } from '@parlour/engine';
import type { RoomGameName } from '@parlour/engine/internal/shared';
import { postMove, UNREACHABLE } from '@parlour/client/internal/rooms';
import { useRouter } from 'next/navigation';
import { NO_SERVER } from './no-server.ts';
import { seats } from './seats.ts';
import { useRequest, type RequestState } from './use-request.ts';

/** Opens a room, keeps its first seat in this browser, makes any first move, and goes there. */
export function useOpening(
  game: RoomGameName,
  move?: string,
): RequestState & { open: (config: object, onOpened?: () => void) => void } {
  const router = useRouter();
  const request = useRequest({ once: true });
  const open = (config: object, onOpened?: () => void): void =>
    request.ask(async () => {
      const pass = await seats.create({ origin: location.origin }, game, config);
      if (!pass.ok) return pass.problem.code === UNREACHABLE ? fail(UNREACHABLE, NO_SERVER) : pass;
      // If this fails the room is open all the same, and its page shows how it stands.
      if (move) await postMove(pass.value, move);
      router.push(`/room/${pass.value.code}`);
      onOpened?.();
      return pass;
    });
  return { ...request, open };
}
