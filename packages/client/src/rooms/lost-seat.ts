import type { Problem } from '@parlour/engine';
import { SEAT_MOVED } from '@parlour/engine/internal/shared';

/** Whether a notice says that the seat has gone to another device, or that its role was taken back. */
export function isSeatLost({ code }: Problem): boolean {
  return code === SEAT_MOVED || code === 'dismissed';
}
