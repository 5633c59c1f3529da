import { formatCommitment, nightMove } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Field, FieldRow } from '../../../ui/form.tsx';
import { Remark } from '../../../ui/panel.tsx';
import { MoveForm } from './move-form.tsx';
import styles from './preparation.module.css';
import type { Hosting } from './use-hosting.ts';

export function Fairness({ night }: { night: Hosting }): ReactNode {
  const { commitment, words, game } = night.view;
  const field = `words-${game}`;
  return (
    <>
      <code className={styles.commitment}>{formatCommitment(commitment)}</code>
      <Remark>{t('web.night.fair.advice')}</Remark>
      <MoveForm
        night={night}
        draft={`${night.place}/words`}
        play={(fields) => night.desk.play(nightMove('words', fields[field]!))}
        // The clicker's keys do not call while a text box has the focus.
        onDone={() => (document.activeElement as HTMLElement | null)?.blur()}
      >
        <FieldRow>
          <Field name={field} label={t('web.night.fair.words')} defaultValue={words} />
          <Button type="submit">{t('web.night.fair.mix')}</Button>
        </FieldRow>
        <div role="status">{words && <Remark>{t('web.night.mixed-in', { words })}</Remark>}</div>
      </MoveForm>
    </>
  );
}
