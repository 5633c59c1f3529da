import { countSerials } from '@parlour/engine/bingo/night/serials';
import type { NightView } from '@parlour/engine/bingo/night/view';
import { counted } from '@parlour/engine/words';

/** Which paper cards can win, in a sentence. */
export function describeCards({ paperCards, host, series }: NightView): string {
  if (!paperCards) return `Any card of series ${series} can win.`;
  const cards = counted(countSerials(paperCards), 'card is', 'cards are');
  return host?.hasSales ? `${cards} sold. No other can win.` : `${cards} in play.`;
}
