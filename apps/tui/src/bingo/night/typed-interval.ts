import { intervalMove } from '@parlour/client/internal/night';
import { unwrap } from '@parlour/engine';

/** The move for `15 The bar is open`. The minutes and the message may each be left out. */
export function moveOfInterval(typed: string): string {
  const [, minutes = '', message = ''] = /^(?:(-?\d[\d.,]*)(?: ?min\b| |$))?(.*)$/s.exec(typed)!;
  return unwrap(intervalMove(minutes, message));
}
