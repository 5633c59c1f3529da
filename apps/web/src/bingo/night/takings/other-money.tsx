import { useDraft } from '@parlour/client/internal/screens';
import type { Result } from '@parlour/engine';
import { parseMoney, takingsMove } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { Field } from '../../../ui/form.tsx';
import { Fold } from '../../../ui/panel.tsx';
import { Segments } from '../../../ui/segments.tsx';
import { MoveForm } from '../host/move-form.tsx';
import type { Hosting } from '../host/use-hosting.ts';
import styles from './fields.module.css';
import { PriceField } from './price-field.tsx';

const BLANK = { isOut: false, sum: '', note: '' };

/** Enters money that is neither a sale nor a prize, such as a gift or the hall's hire. */
export function OtherMoney({ night, currency }: { night: Hosting; currency: string }): ReactNode {
  const [typed, setTyped] = useDraft(`${night.place}/other-money`, BLANK);
  const { isOut, sum, note } = typed;

  async function enter(): Promise<Result<unknown>> {
    // In the move, a colon in the sum would begin the note.
    const read = parseMoney(sum, currency, t('takings.subject.sum'));
    return read.ok ? night.desk.play(takingsMove(isOut ? 'pay' : 'take', sum.trim(), note)) : read;
  }

  return (
    <Fold title={t('web.takings.other.title')}>
      <MoveForm night={night} play={enter} onDone={() => setTyped({ ...BLANK, isOut })}>
        <Segments
          label={t('web.takings.other.title')}
          options={['in', 'out']}
          value={isOut ? 'out' : 'in'}
          name={(way) => t('web.takings.other.way', { way })}
          onChange={(way) => setTyped({ ...typed, isOut: way === 'out' })}
        />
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
      </MoveForm>
    </Fold>
  );
}
