import { ok, type Result } from '@parlour/engine';
import { parseJoinCode } from '@parlour/engine/internal/shared';
import {
  RoomClient,
  UNREACHABLE,
  type FoundRoom,
  type RoomSeat,
} from '@parlour/client/internal/rooms';
import { useCallback, useEffect, useState } from 'react';
import { keepLive } from './keep-live.ts';
import { accessTo, RETRY_MS, seats } from './seats.ts';
import { forgetVisit } from './visits.ts';

/**
 * Finds the room with this code and keeps it live. It tries again while the server is out of reach.
 * The second value moves it to a seat that has just been taken, and the third looks for it afresh.
 */
export function useRoom(
  code: string,
  as: 'player' | 'audience',
): [Result<FoundRoom> | undefined, (seat: RoomSeat) => void, () => void] {
  const [found, setFound] = useState<Result<FoundRoom>>();
  const [attempt, setAttempt] = useState(0);
  // A seat can be heard of twice: from its join, and from another tab.
  const sit = useCallback((seat: RoomSeat) => {
    const { room } = seat;
    setFound((before) =>
      before?.ok && before.value.room.access.token === room.access.token
        ? before
        : ok({ room, seat }),
    );
  }, []);

  useEffect(() => {
    let isWanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    void findRoom(code, as).then((result) => {
      if (!isWanted) return;
      setFound(result);
      if (!result.ok && result.problem.code === UNREACHABLE)
        timer = setTimeout(() => setAttempt(attempt + 1), RETRY_MS);
    });
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [code, as, attempt]);
  useEffect(() => (found?.ok ? keepLive(found.value.room) : undefined), [found]);
  useEffect(
    () => (found?.ok && as === 'player' ? seats.follow(found.value, sit) : undefined),
    [found, as, sit],
  );

  function lookAgain(): void {
    setFound(undefined);
    setAttempt(attempt + 1);
  }

  return [found, sit, lookAgain];
}

export async function findRoom(
  written: string,
  as: 'player' | 'audience',
): Promise<Result<FoundRoom>> {
  const code = parseJoinCode(written);
  if (!code.ok) return code;
  if (as === 'audience') {
    const room = await RoomClient.open(accessTo(code.value));
    return room.ok ? ok({ room: room.value }) : room;
  }
  const found = await seats.find(accessTo(code.value));
  if (!found.ok && found.problem.code === 'no-such-room') forgetVisit(code.value);
  return found;
}
