import { ok, type Result } from '@parlour/engine';
import { parseJoinCode } from '@parlour/engine/internal/shared';
import {
  RoomClient,
  UNREACHABLE,
  type FoundRoom,
  type RoomSeat,
} from '@parlour/client/internal/rooms';
import { useEffect, useState } from 'react';
import { passTo, seats } from './seats.ts';
import { forgetVisit } from './visits.ts';

const RETRY_MS = 4000;

/**
 * Finds the room with this code and keeps it live. It tries again while the server is out of reach.
 * The second value moves it to a seat that has just been taken.
 */
export function useRoom(
  code: string,
  as: 'player' | 'audience',
): [Result<FoundRoom> | undefined, (seat: RoomSeat) => void] {
  const [found, setFound] = useState<Result<FoundRoom>>();
  const [attempt, setAttempt] = useState(0);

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

  return [found, (seat) => setFound(ok({ room: seat.room, seat }))];
}

async function findRoom(written: string, as: 'player' | 'audience'): Promise<Result<FoundRoom>> {
  const code = parseJoinCode(written);
  if (!code.ok) return code;
  if (as === 'audience') {
    const room = await RoomClient.open(passTo(code.value));
    return room.ok ? ok({ room: room.value }) : room;
  }
  const found = await seats.find(passTo(code.value));
  if (!found.ok && found.problem.code === 'no-such-room') forgetVisit(code.value);
  return found;
}

/** A phone that slept may hold a dead stream without knowing it, so each waking starts a new one. */
function keepLive(room: RoomClient): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const connect = (): void => room.connect();
  document.addEventListener('visibilitychange', () => document.hidden || connect(), { signal });
  addEventListener('online', connect, { signal });
  // This attempt fails at once, which shows the loss long before a missed heartbeat would.
  addEventListener('offline', connect, { signal });
  connect();
  return () => {
    listening.abort();
    room.disconnect();
  };
}
