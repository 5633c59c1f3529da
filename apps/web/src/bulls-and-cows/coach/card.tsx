import {
  coachLines,
  nameNextHint,
  useAnswer,
  useColours,
} from '@parlour/client/internal/bulls-and-cows';
import type { BullsView } from '@parlour/engine/internal/bulls-and-cows';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Notice } from '../../ui/notice.tsx';
import { titleOf } from '../../ui/title.ts';
import { SmallCode, type InColours } from '../code.tsx';
import styles from './card.module.css';
import { askAdvice } from './remote.ts';

interface AdviceProps extends InColours {
  /** The first line. Until it is given, the card says that the coach is thinking. */
  lead: string | undefined;
  lines: readonly (string | undefined)[];
  /** The guess that the lines advise. Among colours it is shown as pegs too. */
  best?: string | undefined;
  children: ReactNode;
}

export function Advice({ lead, lines, best, colours, children }: AdviceProps): ReactNode {
  return (
    <section aria-label={t('web.coach.card')} className={styles.card}>
      <Icon name="bulb" />
      <div aria-live="polite" aria-busy={lead === undefined}>
        <p className={styles.lead}>{lead ?? t('screen.bulls.thinking')}</p>
        {lines.map((line, index) => line && <p key={index}>{line}</p>)}
        {colours && best && <SmallCode code={best} colours={colours} />}
      </div>
      {/* A clicked button that took the focus would be pressed again by Enter. */}
      <div onMouseDown={(event) => event.preventDefault()}>{children}</div>
    </section>
  );
}

export function CoachCard({ view, onHint }: { view: BullsView; onHint: () => void }): ReactNode {
  const answer = useAnswer(askAdvice, view);
  const [colours] = useColours(view.rules);
  if (answer && !answer.ok) return <Notice>{say(answer.problem)}</Notice>;
  const fitting = answer?.value.fits ? answer.value : undefined;
  const lines = fitting && coachLines(view.coach, fitting, colours);
  const hint = nameNextHint(view);
  return (
    <Advice
      lead={lines?.count}
      lines={[lines?.deduction, lines?.bestGuess]}
      best={lines?.bestGuess && fitting?.hint.best}
      colours={colours}
    >
      {hint && (
        <Button tone="quiet" onClick={onHint}>
          {titleOf(hint)}
        </Button>
      )}
    </Advice>
  );
}
