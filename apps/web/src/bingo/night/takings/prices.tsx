import { pricingMove } from '@parlour/client/internal/night';
import { useDraft } from '@parlour/client/internal/screens';
import { fieldsOf, type Result } from '@parlour/engine';
import { nightMove, parsePrices } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { MoveForm } from '../host/move-form.tsx';
import type { Hosting } from '../host/use-hosting.ts';
import { guessCurrency } from './currencies.ts';
import { TakingsFields } from './fields.tsx';
import { isTypedTakings, takingsOf, typedFrom, type TypedTakings } from './typed-takings.ts';

interface Edit {
  /** The night's count of books when this was typed. */
  readonly over: string;
  readonly typed: TypedTakings;
}

function isEdit(stored: unknown): boolean {
  return isTypedTakings(fieldsOf(stored).typed);
}

/** Sets or changes the books and prices of a night that has started. */
export function PricesForm({ night }: { night: Hosting }): ReactNode {
  const { view, desk, place } = night;
  const saved = typedFrom(view.till!);
  const [edit, setEdit] = useDraft<Edit | null>(`${place}/prices`, null, isEdit);
  // Printing may set the count of books meanwhile, and what was typed before must not undo that.
  const books = edit?.over === saved.books ? edit.typed.books : saved.books;
  const typed = { ...(edit?.typed ?? saved), books };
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
      ...(isRepriced ? [pricingMove(prices.value)] : []),
    ]);
  }

  return (
    <MoveForm night={night} play={save} onDone={() => setEdit(null)}>
      <TakingsFields typed={typed} onChange={(now) => setEdit({ over: saved.books, typed: now })} />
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
