import { fullTicketNote, type Format, type Prize } from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { DialogButton } from '../ui/dialog.tsx';
import { Remark } from '../ui/panel.tsx';
import styles from './help.module.css';
import { Alternatives } from './patterns/alternatives.tsx';

interface RulesProps {
  format: Format;
  prizes: readonly Prize[];
  /** How many balls are drawn, unless the draw goes on until someone wins. */
  balls: number | undefined;
}

export function RulesButton(props: RulesProps): ReactNode {
  return (
    <DialogButton
      label={t('web.bingo.rules.button')}
      icon="help"
      title={t('web.bingo.rules.title')}
    >
      <Rules {...props} />
    </DialogButton>
  );
}

function Rules({ format, prizes, balls }: RulesProps): ReactNode {
  const rules = [
    balls === undefined
      ? t('web.bingo.rules.draw-until')
      : t('web.bingo.rules.draw-fixed', { balls, all: format.balls }),
    t('web.bingo.rules.winning'),
    prizes.some(({ pattern }) => pattern.any) && t('web.bingo.rules.examples'),
    format.free !== 0 && t('web.bingo.rules.free'),
    format.perRow && t('web.bingo.rules.blanks'),
  ];
  return (
    <>
      <p>{rules.filter(Boolean).join(' ')}</p>
      <ul className={styles.prizes}>
        {prizes.map(({ name, pattern }) => (
          <li key={pattern.id}>
            <p>
              <strong>{say(name)}:</strong> {say(pattern.summary)}
            </p>
            <Alternatives format={format} pattern={pattern} />
          </li>
        ))}
      </ul>
      <p>{t('web.bingo.rules.example')}</p>
      {balls !== undefined && <Remark>{say(fullTicketNote(format, balls))}</Remark>}
    </>
  );
}
