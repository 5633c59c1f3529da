import { writeCode } from '@parlour/client/internal/bulls-and-cows';
import {
  describeDiagnosis,
  formatReply,
  type Clue,
  type Diagnosis,
  type Reply,
} from '@parlour/engine/internal/bulls-and-cows';
import { say, t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import type { InColours } from './code.tsx';
import { ReplyCounts } from './reply.tsx';
import styles from './suspects.module.css';

interface SuspectsProps extends InColours {
  diagnosis: Diagnosis;
  clues: readonly Clue[];
  /** Gives clue `number`, from 1, another reply. */
  onMend: (number: number, reply: Reply) => void;
}

export function Suspects({ diagnosis, clues, colours, onMend }: SuspectsProps): ReactNode {
  return (
    <>
      <Notice>{say(describeDiagnosis(diagnosis))}</Notice>
      {diagnosis.suspects.length > 0 && (
        <ul aria-label={t('web.bulls.mends')} className={styles.suspects}>
          {diagnosis.suspects.map(({ clue, mends }) => (
            <li key={clue}>
              <p>
                {rich('web.bulls.mends.clue', {
                  clue,
                  guess: writeCode(colours, clues[clue - 1]?.guess ?? ''),
                  b: (name) => <strong>{name}</strong>,
                })}
              </p>
              {mends.map((reply) => (
                <Button key={formatReply(reply)} onClick={() => onMend(clue, reply)}>
                  <span className="spoken">{t('web.bulls.mends.make', { clue })} </span>
                  <ReplyCounts reply={reply} colours={colours} />
                </Button>
              ))}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
