import { localDay, type Day } from '@parlour/engine/internal/bulls-and-cows';

/** The date on this machine's calendar. */
export function today(): Day {
  return localDay(new Date());
}
