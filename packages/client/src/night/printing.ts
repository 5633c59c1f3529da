import type { FormatId, Serials } from '@parlour/engine/internal/bingo';
import { nightMove, type HostView, type NightView } from '@parlour/engine/internal/night';

/** The formats that the rest of a night needs cards for, from the host's view. */
export function formatsToPrint(view: NightView): FormatId[] {
  return [...new Set([view, ...view.host!.unplayed].map(({ format }) => format))];
}

/**
 * The move that brings newly printed cards into play, if one is needed. While the count is unknown,
 * only a run from serial 1 of the night's own series settles it: after a reprint, or in a series
 * from elsewhere, a count would put every higher card out of play.
 */
export function moveAfterPrinting(
  { cards, hasGivenSeries }: HostView,
  printed: Serials,
): string | undefined {
  const isFirstRun = !hasGivenSeries && printed.length === 1 && printed[0]![0] === 1;
  const last = printed.at(-1)![1];
  return last > cards && (cards > 0 || isFirstRun) ? nightMove('cards', last) : undefined;
}
