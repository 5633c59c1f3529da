import { useDraft } from '@parlour/client/internal/screens';
import type { Result } from '@parlour/engine';
import { nightMove, parsePrices } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { MoveForm } from '../host/move-form.tsx';
import type { Hosting } from '../host/use-hosting.ts';
import { guessCurrency } from './currencies.ts';
import { TakingsFields } from './fields.tsx';
import { isTypedTakings, takingsOf, typedFrom, type TypedTakings } from './typed-takings.ts';

/** Sets or changes the books and prices of a night that has started. */
export function PricesForm({ night }: { night: Hosting }): ReactNode {
  const { view, desk, place } = night;
  const saved = typedFrom(view.till!);
  const [edit, setEdit] = useDraft<TypedTakings | null>(`${place}/prices`, null, isTypedTakings);
  const typed = edit ?? saved;
  const isChanged = JSON.stringify(typed) !== JSON.stringify(saved);

  async function save(): Promise<Result<unknown>> {
    // Saving the form as it opened asks for accounts in the currency that it shows.
    const currency = typed.currency || (isChanged ? '' : guessCurrency());
    const given = takingsOf({ ...typed, currency });
    const prices = parsePrices(given.prices);
    if (!prices.ok) return prices;
    const isRepriced = JSON.stringify(prices.value) !== JSON.stringify(view.till!.prices);
    return desk.playAll([
      ...(typed.books === saved.books ? [] : [nightMove('books', given.books)]),
      ...(isRepriced ? [nightMove('prices', JSON.stringify(prices.value) ?? 'none')] : []),
    ]);
  }

  return (
    <MoveForm night={night} play={save} onDone={() => setEdit(null)}>
      <TakingsFields typed={typed} onChange={setEdit} />
      <ButtonRow pinned>
        <Button type="submit" tone="primary">
          {t('web.takings.save')}
        </Button>
        {isChanged && <Button onClick={() => setEdit(null)}>{t('web.plan.cancel')}</Button>}
      </ButtonRow>
      <p role="status" className="remark">
        {saved.currency && !isChanged && t('web.takings.saved')}
      </p>
    </MoveForm>
  );
}
