import { Seats, type Access } from '@parlour/client/internal/rooms';
import { browserStore } from '@parlour/client';
import { draftsIn } from '../shell/drafts.ts';

/** A tab's own storage has a quota of its own, and outlasts a reload. */
export const tabDrafts = draftsIn(() => sessionStorage);

export const seats = new Seats(browserStore, tabDrafts);

/** How long a page waits before it asks a server that is away again. */
export const RETRY_MS = 1500;

/** The audience's access to a room on the server that this page came from. */
export function accessTo(code: string): Access {
  return { origin: location.origin, code, patienceMs: Infinity };
}
