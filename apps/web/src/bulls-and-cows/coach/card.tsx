import { coachLines, nameNextHint, useAnswer } from '@parlour/client/internal/bulls-and-cows';
import type { BullsView } from '@parlour/engine/internal/bulls-and-cows';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Notice } from '../../ui/notice.tsx';
import { titleOf } from '../../ui/title.ts';
import styles from './card.module.css';
import { askAdvice } from './remote.ts';

interface AdviceProps {
  /** The first line. Until it is given, the card says that the coach is thinking. */
  lead: string | undefined;
  lines: readonly (string | undefined)[];
  children: ReactNode;
}

export function Advice({ lead, lines, children }: AdviceProps): ReactNode {
  return (
    <section aria-label={t('web.coach.card')} className={styles.card}>
      <Icon name="bulb" />
      <div aria-live="polite" aria-busy={lead === undefined}>
        <p className={styles.lead}>{lead ?? t('screen.bulls.thinking')}</p>
        {lines.map((line, index) => line && <p key={index}>{line}</p>)}
      </div>
      {/* A clicked button that took the focus would be pressed again by Enter. */}
      <div onMouseDown={(event) => event.preventDefault()}>{children}</div>
    </section>
  );
}

export function CoachCard({ view, onHint }: { view: BullsView; onHint: () => void }): ReactNode {
  const answer = useAnswer(askAdvice, view);
  if (answer && !answer.ok) return <Notice>{say(answer.problem)}</Notice>;
  const lines = answer?.value.fits ? coachLines(view.coach, answer.value) : undefined;
  const hint = nameNextHint(view);
  return (
    <Advice lead={lines?.count} lines={[lines?.deduction, lines?.bestGuess]}>
      {hint && (
        <Button tone="quiet" onClick={onHint}>
          {titleOf(hint)}
        </Button>
      )}
    </Advice>
  );
}
