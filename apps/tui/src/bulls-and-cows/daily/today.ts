import { localDay, type Day } from '@parlour/engine/bulls-and-cows/daily/calendar';

/** The date on this machine's calendar. */
export function today(): Day {
  return localDay(new Date());
}
