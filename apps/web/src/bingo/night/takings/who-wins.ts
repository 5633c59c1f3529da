import type { Till } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';

/** Whether a price keeps every book and card out of play, since none is sold. */
export function hasNoneToWin({ prices, sold }: Till): boolean {
  return Boolean(prices?.book || prices?.card) && !sold?.length;
}

/** Says that what is not sold cannot win, if that is so. */
export function describeWhoWins(till: Till): string | undefined {
  const paper = till.books > 0 ? 'book' : 'card';
  if (hasNoneToWin(till)) return t('web.till.none-sold', { paper });
  return till.sold && t('web.till.only-sold', { paper });
}
