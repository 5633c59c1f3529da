import { browserStore } from '@parlour/client';
import type { MovedNight } from '@parlour/client/internal/rooms';
import { nightGame } from '@parlour/engine/internal/night';
import { folderOf } from '@parlour/engine/internal/shared';
import { useEffect, useState } from 'react';

/** The nights that began in this browser and go on in rooms, once they have been read. */
export function useMovedNights(): readonly MovedNight[] | undefined {
  const [nights, setNights] = useState<readonly MovedNight[]>();
  useEffect(() => void readMovedNights().then(setNights, () => setNights([])), []);
  return nights;
}

async function readMovedNights(): Promise<MovedNight[]> {
  if ((await browserStore.list(folderOf(nightGame, 'moved'))).length === 0) return [];
  return (await import('./moved-store.ts')).listMoved();
}
