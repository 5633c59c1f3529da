import { formatSerials, withoutSerials, type Serials } from '@parlour/engine/internal/bingo';
import { nightMove, type NightView } from '@parlour/engine/internal/night';
import { moveAfterPrinting } from './printing.ts';

/**
 * The moves that bring cards into play whose links have been handed out, from the host's view. The
 * count covers every serial below them too, since links go out in any order. Where cards have a
 * price, selling them is left to the till.
 */
export function movesAfterLinks(view: NightView, handed: Serials): string[] {
  const counting = moveAfterPrinting(view, [[1, handed.at(-1)![1]]]);
  const { sold } = view.host!;
  const unsold = sold && !view.currency ? withoutSerials(handed, sold) : [];
  const selling = unsold.length > 0 ? nightMove('sell', formatSerials(unsold)) : undefined;
  return [counting, selling].filter((move) => move !== undefined);
}
