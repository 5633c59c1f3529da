import { Seats, type Pass } from '@parlour/client/internal/rooms';
import { browserStore } from '@parlour/client';
import { draftsIn } from '../shell/drafts.ts';

// A tab's own storage has a quota of its own, and outlasts a reload.
export const seats = new Seats(
  browserStore,
  draftsIn(() => sessionStorage),
);

/** How long a page waits before it asks a server that is away again. */
export const RETRY_MS = 1500;

/** The audience's pass to a room on the server that this page came from. */
export function passTo(code: string): Pass {
  return { origin: location.origin, code, patienceMs: Infinity };
}
