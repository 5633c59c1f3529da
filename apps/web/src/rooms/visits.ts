import { fieldsOf } from '@parlour/engine';
import type { RoomGameName } from '@parlour/engine/internal/shared';
import { browserStore } from '@parlour/client';

/** A room in which this browser has a seat. It holds no token, and is read without a server. */
export interface Visit {
  readonly code: string;
  readonly game: RoomGameName;
  /** What its title is made from, in whichever language the list is read. */
  readonly name: string;
  /** Version 1 stored this English sentence in place of the name. */
  readonly title?: string;
  readonly isHost: boolean;
  readonly closed: boolean;
  /** When the room was last open here before it closed, as an ISO date. */
  readonly at: string;
}

const FOLDER = 'visits';
const VERSION = 2;

// The list is only a convenience: a room's link works without it, so failures pass in silence.

/** This browser's rooms, the latest first. */
export async function listVisits(): Promise<Visit[]> {
  const entries = await browserStore.list(FOLDER).catch(() => []);
  return entries.flatMap(({ text }) => readVisit(text)).sort((a, b) => b.at.localeCompare(a.at));
}

export function recordVisit(visit: Omit<Visit, 'at'>): void {
  const key = `${FOLDER}/${visit.code}`;
  function textAfter(before: string = ''): string {
    // Looking at the results another day does not move the night.
    const playedAt = visit.closed ? readVisit(before)[0]?.at : undefined;
    return JSON.stringify({ version: VERSION, ...visit, at: playedAt ?? new Date().toISOString() });
  }
  browserStore
    .load(key)
    .then((before) => browserStore.swap(key, before, textAfter(before)))
    .catch(() => {});
}

export function forgetVisit(code: string): void {
  const key = `${FOLDER}/${code}`;
  browserStore
    .load(key)
    .then((text) => (text === undefined ? undefined : browserStore.remove!(key, text)))
    .catch(() => {});
}

/** Calls `listener` when another tab changes the list, until the returned function is called. */
export function watchVisits(listener: () => void): () => void {
  return browserStore.watch!((key) => key.startsWith(`${FOLDER}/`) && listener());
}

function readVisit(text: string): Visit[] {
  try {
    const visit: unknown = JSON.parse(text);
    const { version } = fieldsOf(visit);
    return version === 1 || version === VERSION ? [visit as Visit] : [];
  } catch {
    return [];
  }
}
