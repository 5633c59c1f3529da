import { Seats, type Pass } from '@parlour/client/internal/rooms';
import { browserStore } from '@parlour/client';

export const seats = new Seats(browserStore);

/** The audience's pass to a room on the server that this page came from. */
export function passTo(code: string): Pass {
  return { origin: location.origin, code, patienceMs: Infinity };
}
