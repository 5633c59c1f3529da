import { useDraft } from '@parlour/client/internal/screens';
import type { Result } from '@parlour/engine';
import { describeCards, describeSales, nightMove } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import { useRef, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { Field, FieldRow } from '../../../ui/form.tsx';
import { Fold, Panel, Remark } from '../../../ui/panel.tsx';
import { CorrectSeries } from '../host/correct-series.tsx';
import { MoveForm } from '../host/move-form.tsx';
import type { Hosting } from '../host/use-hosting.ts';

export function CardsInPlay({ night }: { night: Hosting }): ReactNode {
  const { view, host, desk, place } = night;
  const verb = useRef<'sell' | 'unsell'>('sell');
  const saved = String(host.cards || '');
  // Printing may set the count meanwhile, and what was typed before must not undo that.
  const [edit, setEdit] = useDraft(`${place}/count`, { over: saved, text: saved });
  const count = edit.over === saved ? edit.text : saved;
  const setCount = (text: string): void => setEdit({ over: saved, text });
  const [serials, setSerials] = useDraft(`${place}/serials`, '');

  /** A sale saves a count that is typed above it, which may be what makes the sale possible. */
  async function save(sale?: string): Promise<Result<unknown>> {
    const counted = await desk.playAll(
      count === saved ? [] : [nightMove('cards', count.trim() || 0)],
    );
    if (!counted.ok) return counted;
    setCount(saved);
    return sale === undefined ? counted : desk.play(sale);
  }

  return (
    <Panel title={t('web.night.sales.title')}>
      <div role="status">
        <p>{say(describeCards(view))}</p>
        {host.sold && <p>{say(describeSales(host.sold))}</p>}
      </div>
      <MoveForm night={night} play={() => save()}>
        <FieldRow>
          <Field
            label={view.books ? t('web.night.sales.singles-printed') : t('web.night.sales.printed')}
            inputMode="numeric"
            placeholder={view.books ? t('web.night.sales.no-singles') : t('web.plan.cards-unknown')}
            value={count}
            onChange={({ target }) => setCount(target.value)}
          />
          <Button type="submit">{t('web.night.sales.save-count')}</Button>
        </FieldRow>
      </MoveForm>
      {view.currency ? (
        <Remark>{t('web.takings.at-till')}</Remark>
      ) : (
        <>
          <MoveForm
            night={night}
            play={() => save(nightMove(verb.current, serials))}
            // The next sale may have been typed while this one was on its way.
            onDone={() => setSerials((typed) => (typed === serials ? '' : typed))}
          >
            <Field
              label={t('web.night.sales.serials')}
              placeholder="1-80, 95"
              value={serials}
              onChange={({ target }) => setSerials(target.value)}
            />
            <ButtonRow>
              <Button type="submit" onClick={() => (verb.current = 'sell')}>
                {t('web.night.sales.sell')}
              </Button>
              <Button type="submit" tone="quiet" onClick={() => (verb.current = 'unsell')}>
                {t('web.night.sales.unsell')}
              </Button>
            </ButtonRow>
          </MoveForm>
          <Remark>{t('web.night.sales.advice', { all: 'all' })}</Remark>
        </>
      )}
      <Fold
        title={
          night.view.deck ? t('web.night.series.other-items') : t('web.night.series.other-numbers')
        }
      >
        <CorrectSeries night={night} />
      </Fold>
    </Panel>
  );
}
