import {
  describeReply,
  type Clue,
  type Diagnosis,
  type Reply,
} from '@parlour/engine/internal/bulls-and-cows';
import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { ReplyCounts } from './reply.tsx';
import styles from './suspects.module.css';

interface SuspectsProps {
  diagnosis: Diagnosis;
  clues: readonly Clue[];
  /** Gives clue `number`, from 1, another reply. */
  onMend: (number: number, reply: Reply) => void;
}

export function Suspects({ diagnosis, clues, onMend }: SuspectsProps): ReactNode {
  return (
    <>
      <Notice>{diagnosis.message}</Notice>
      {diagnosis.suspects.length > 0 && (
        <ul aria-label="Possible mends" className={styles.suspects}>
          {diagnosis.suspects.map(({ clue, mends }) => (
            <li key={clue}>
              <p>
                <strong>Clue {clue}</strong>, {clues[clue - 1]?.guess}, would fit as:
              </p>
              {mends.map((reply) => (
                <Button key={describeReply(reply)} onClick={() => onMend(clue, reply)}>
                  <span className="spoken">Make clue {clue} </span>
                  <ReplyCounts reply={reply} />
                </Button>
              ))}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
