import type { Till } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';

/** Says that what is not sold cannot win, if that is so. */
export function describeWhoWins({ books, prices, sold }: Till): string | undefined {
  const paper = books > 0 ? 'book' : 'card';
  if (sold?.length) return t('web.till.only-sold', { paper });
  return sold || prices?.book || prices?.card ? t('web.till.none-sold', { paper }) : undefined;
}
