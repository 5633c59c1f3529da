import type { Till } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Remark } from '../../../ui/panel.tsx';

/** Says that what is not sold cannot win, if that is so. */
export function OnlySold({ till: { prices, sold, books } }: { till: Till }): ReactNode {
  const paper = books > 0 ? 'book' : 'card';
  if (sold?.length) return <Remark>{t('web.till.only-sold', { paper })}</Remark>;
  if (!sold && !prices?.book && !prices?.card) return null;
  return <Remark>{t('web.till.none-sold', { paper })}</Remark>;
}
