import { localDay, type Day } from '@parlour/engine/internal/bulls-and-cows';

export function today(): Day {
  return localDay(new Date());
}
