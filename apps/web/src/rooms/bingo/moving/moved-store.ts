// Loaded only where a night has moved, since it brings the rooms' code and the audit.
import { browserStore } from '@parlour/client';
import { listMovedNights, takeNightBack, type MovedNight } from '@parlour/client/internal/rooms';
import type { Result } from '@parlour/engine';

export function listMoved(): Promise<MovedNight[]> {
  return listMovedNights(browserStore);
}

export function takeBack(id: string): Promise<Result<string>> {
  return takeNightBack(browserStore, id);
}
