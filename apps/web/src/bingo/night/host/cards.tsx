import { formatsToPrint, moveAfterPrinting } from '@parlour/client/internal/night';
import { useDraft, useRefusal } from '@parlour/client/internal/screens';
import type { Serials } from '@parlour/engine/internal/bingo';
import type { Result } from '@parlour/engine';
import { describeCards, describeSales, nameNight, nightMove } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import { useRef, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { Field, FieldRow } from '../../../ui/form.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Fold, Panel, Remark } from '../../../ui/panel.tsx';
import { CardsForm } from '../../cards/form.tsx';
import styles from './cards.module.css';
import { CorrectSeries } from './correct-series.tsx';
import { MoveForm } from './move-form.tsx';
import type { Hosting } from './use-hosting.ts';

export function Cards({ night }: { night: Hosting }): ReactNode {
  const { view, host } = night;
  const [problem, report] = useRefusal(view);
  const formats = formatsToPrint(view);

  async function count(printed: Serials): Promise<void> {
    const move = moveAfterPrinting(host, printed);
    const played = move === undefined ? undefined : await night.desk.play(move);
    report(played);
  }

  return (
    <>
      {view.games > 1 && (
        <p>
          {formats.length > 1 && t('web.night.print.formats', { count: formats.length })}{' '}
          {t('web.night.print.shared')}
        </p>
      )}
      {problem && <Notice>{t('web.night.print.not-in-play', { cause: problem })}</Notice>}
      <div className={styles.cards}>
        <CardsForm
          series={view.series}
          title={say(nameNight(view))}
          formats={formats}
          {...(host.cards > 0 && { serials: [[1, host.cards]] })}
          onPrinted={({ serials }) => void count(serials)}
        />
        <Sales night={night} />
      </div>
    </>
  );
}

function Sales({ night }: { night: Hosting }): ReactNode {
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
            label={t('web.night.sales.printed')}
            inputMode="numeric"
            placeholder={t('web.plan.cards-unknown')}
            value={count}
            onChange={({ target }) => setCount(target.value)}
          />
          <Button type="submit">{t('web.night.sales.save-count')}</Button>
        </FieldRow>
      </MoveForm>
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
      <Fold title={t('web.night.series.other-numbers')}>
        <CorrectSeries night={night} />
      </Fold>
    </Panel>
  );
}
