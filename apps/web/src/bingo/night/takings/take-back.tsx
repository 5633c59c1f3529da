import type { Play } from '@parlour/client/internal/night';
import { useDraft } from '@parlour/client/internal/screens';
import type { Result } from '@parlour/engine';
import { formatSerials, parseSerials, type Serials } from '@parlour/engine/internal/bingo';
import { amountOf, nightMove, type NightView } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Field, FieldRow, Form } from '../../../ui/form.tsx';
import { Fold } from '../../../ui/panel.tsx';
import { sumIn } from './sum.ts';

interface TakeBackProps {
  view: NightView;
  play: Play;
  draft: string;
}

/** Takes back books or cards by number, whoever sold them, and says what to give back. */
export function TakeBack({ view, play, draft }: TakeBackProps): ReactNode {
  const [typed, setTyped] = useDraft(draft, '');
  const [outcome, setOutcome] = useState('');

  async function takeBack(wanted: Serials): Promise<Result<unknown>> {
    const serials = formatSerials(wanted);
    setOutcome('');
    const played = await play(nightMove('unsell', serials));
    if (!played.ok) return played;
    const till = played.value.till!;
    const refund = till.ledger
      .slice(view.till!.ledger.length)
      .filter((entry) => entry.cancels && entry.serials && entry.helper === view.helper?.number)
      .reduce((sum, entry) => sum - amountOf(entry), 0);
    setTyped((since) => (since === typed ? '' : since));
    setOutcome(
      refund > 0
        ? t('web.till.back.refund', { serials, sum: sumIn(till, refund)! })
        : t('web.till.back.done', { serials }),
    );
    return played;
  }

  return (
    <Fold title={t('web.till.back.title')}>
      <Form parse={() => parseSerials(typed)} onSubmit={takeBack}>
        <FieldRow>
          <Field
            label={t('web.till.back.serials')}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button type="submit">{t('web.night.sales.unsell')}</Button>
        </FieldRow>
        <p role="status">{outcome}</p>
      </Form>
    </Fold>
  );
}
