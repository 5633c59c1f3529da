import { ok, type Result } from '@parlour/engine';
import { parseCode, type RoomGameName, type RoomViews } from '@parlour/engine/internal/shared';
import {
  RoomTable,
  UNREACHABLE,
  type AnyRoomTable,
  type Pocket,
  type RoomSnapshot,
} from '@parlour/client/internal/rooms';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { findPocket, passTo } from './pockets.ts';
import { forgetVisit } from './visits.ts';

/** A room that has been found, with this browser's pocket if it has a seat there. */
export interface Room {
  readonly table: AnyRoomTable;
  readonly pocket?: Pocket;
}

const RETRY_MS = 4000;

/**
 * Opens the room with this code and keeps it live. It tries again while the server is out of reach.
 * The second value opens it afresh, for when a seat has been taken.
 */
export function useRoom(
  code: string,
  as: 'player' | 'audience',
): [Result<Room> | undefined, () => void] {
  const [room, setRoom] = useState<Result<Room>>();
  const [attempt, setAttempt] = useState(0);
  const reopen = (): void => setAttempt(attempt + 1);

  useEffect(() => {
    let isWanted = true;
    let stop: (() => void) | undefined;
    void findRoom(code, as).then((opened) => {
      if (!isWanted) return;
      setRoom(opened);
      if (opened.ok) stop = keepLive(opened.value.table);
      else if (opened.problem.code === UNREACHABLE) {
        const timer = setTimeout(() => setAttempt(attempt + 1), RETRY_MS);
        stop = () => clearTimeout(timer);
      }
    });
    return () => {
      isWanted = false;
      stop?.();
    };
  }, [code, as, attempt]);

  return [room, reopen];
}

/** A room's present moment. The component is drawn again after each event. */
export function useTable<Name extends RoomGameName>(
  table: RoomTable<Name>,
): RoomSnapshot<RoomViews[Name]> {
  return useSyncExternalStore(table.subscribe, table.snapshot);
}

async function findRoom(written: string, as: 'player' | 'audience'): Promise<Result<Room>> {
  const code = parseCode(written);
  if (!code.ok) return code;
  const pocket = as === 'player' ? await findPocket(code.value) : undefined;
  const table = await RoomTable.open({ ...passTo(code.value), token: pocket?.token });
  if (table.ok) return ok({ table: table.value, ...(pocket && { pocket }) });
  if (table.problem.code === 'no-such-room') forgetVisit(code.value);
  // The seat was in an earlier room with the same code.
  return pocket && table.problem.code === 'bad-token' ? findRoom(written, 'audience') : table;
}

/** A phone that slept may hold a dead stream without knowing it, so each waking starts a new one. */
function keepLive(table: AnyRoomTable): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const connect = (): void => table.connect();
  document.addEventListener('visibilitychange', () => document.hidden || connect(), { signal });
  addEventListener('online', connect, { signal });
  // This attempt fails at once, which shows the loss long before a missed heartbeat would.
  addEventListener('offline', connect, { signal });
  connect();
  return () => {
    listening.abort();
    table.disconnect();
  };
}
