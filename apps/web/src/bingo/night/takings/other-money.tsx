import type { Play } from '@parlour/client/internal/night';
import { useDraft } from '@parlour/client/internal/screens';
import type { Result } from '@parlour/engine';
import { money, parseMoney, takingsMove, type NightView } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import { useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { Field, Form } from '../../../ui/form.tsx';
import { Fold } from '../../../ui/panel.tsx';
import { Segments } from '../../../ui/segments.tsx';
import styles from './fields.module.css';
import { PriceField } from './price-field.tsx';

const BLANK = { isOut: false, sum: '', note: '' };

interface OtherMoneyProps {
  view: NightView;
  play: Play;
  draft: string;
}

/** Enters money that is neither a sale nor a prize, such as a gift. Only the host pays out. */
export function OtherMoney({ view, play, draft }: OtherMoneyProps): ReactNode {
  const { currency } = view.till!.prices!;
  const [typed, setTyped] = useDraft(draft, BLANK);
  const [outcome, setOutcome] = useState('');
  const { isOut, sum, note } = typed;

  async function enter(amount: number): Promise<Result<unknown>> {
    setOutcome('');
    const played = await play(takingsMove(isOut ? 'pay' : 'take', sum.trim(), note));
    if (!played.ok) return played;
    setTyped({ ...BLANK, isOut });
    setOutcome(t('web.takings.other.entered', { sum: money(amount, currency) }));
    return played;
  }

  return (
    <Fold title={t('web.takings.other.title')}>
      <Form parse={() => parseMoney(sum, currency, t('takings.subject.sum'))} onSubmit={enter}>
        {!view.helper && (
          <Segments
            label={t('web.takings.other.title')}
            options={['in', 'out']}
            value={isOut ? 'out' : 'in'}
            name={(way) => t('web.takings.other.way', { way })}
            onChange={(way) => setTyped({ ...typed, isOut: way === 'out' })}
          />
        )}
        <div className={styles.pair}>
          <PriceField
            label={t('web.takings.other.sum')}
            subject={t('takings.subject.sum')}
            currency={currency}
            value={sum}
            onChange={(text) => setTyped({ ...typed, sum: text })}
          />
          <Field
            label={t('web.takings.other.note')}
            placeholder={t('web.takings.other.example', { way: isOut ? 'out' : 'in' })}
            value={note}
            onChange={({ target }) => setTyped({ ...typed, note: target.value })}
          />
        </div>
        <ButtonRow>
          <Button type="submit">{t('web.takings.other.enter')}</Button>
        </ButtonRow>
        <p role="status">{outcome}</p>
      </Form>
    </Fold>
  );
}
