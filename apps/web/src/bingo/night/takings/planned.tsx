import { money, parseBookCount, parsePrices } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Fold } from '../../../ui/panel.tsx';
import { TakingsFields } from './fields.tsx';
import { takingsOf, type TypedTakings } from './typed-takings.ts';

interface PlannedTakingsProps {
  typed: TypedTakings;
  onChange: (typed: TypedTakings) => void;
}

export function PlannedTakings({ typed, onChange }: PlannedTakingsProps): ReactNode {
  return (
    <Fold title={t('web.takings.plan')} value={describeTakings(typed)}>
      <TakingsFields typed={typed} onChange={onChange} />
    </Fold>
  );
}

/** "120 books · €10.00", for a fold's heading. */
export function describeTakings(typed: TypedTakings): string {
  const given = takingsOf(typed);
  const [books, prices] = [parseBookCount(given.books), parsePrices(given.prices)];
  if (!books.ok || !prices.ok) return t('web.takings.unreadable');
  const price = prices.value?.[books.value > 0 ? 'book' : 'card'];
  const parts = [
    books.value > 0 && t('web.takings.book-count', { count: books.value }),
    price === undefined ? typed.currency : say(money(price, typed.currency)),
  ];
  return parts.filter(Boolean).join(' · ') || t('web.takings.optional');
}
