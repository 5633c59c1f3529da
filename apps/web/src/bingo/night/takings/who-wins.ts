import { standingEntries, type Till } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';

/** Says that what is not sold cannot win, if that is so. */
export function describeWhoWins({ books, prices, sold, ledger }: Till): string | undefined {
  const paper = books > 0 ? 'book' : 'card';
  if (!sold && !prices?.book && !prices?.card) return undefined;
  // The cards sold on phones are only in the ledger.
  return sold?.length || standingEntries(ledger).some(({ serials }) => serials)
    ? t('web.till.only-sold', { paper })
    : t('web.till.none-sold', { paper });
}
