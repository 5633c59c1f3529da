import type { Format } from '@parlour/engine/bingo/formats';
import { fullTicketNote } from '@parlour/engine/bingo/odds/words';
import type { ReactNode } from 'react';
import { DialogButton } from '../ui/dialog.tsx';
import { Remark } from '../ui/panel.tsx';
import styles from './help.module.css';
import { PatternIcon } from './prizes.tsx';

const NEEDS: Readonly<Record<string, string>> = {
  corners: 'All four corners.',
  diagonals: 'Both diagonals: nine numbers.',
  full: 'Every number on the ticket.',
};

/** A toolbar button that opens the rules. */
export function RulesButton({ format, balls }: { format: Format; balls: number }): ReactNode {
  return (
    <DialogButton label="Rules" icon="help" title="How to play">
      <p>
        The draw takes {balls} of the {format.balls} balls, and each marks its number on a ticket. A
        ticket wins a prize when every number in that prize’s pattern is marked.
      </p>
      <ul className={styles.patterns}>
        {format.prizes.map(({ title, pattern }) => (
          <li key={pattern.id}>
            <PatternIcon format={format} mask={pattern.alternatives[0]!} />
            <div>
              <h3>{title}</h3>
              <Remark>{NEEDS[pattern.id]}</Remark>
            </div>
          </li>
        ))}
      </ul>
      <p>
        Say your corners are 3, 12, 64 and 70. Once 3, 12 and 70 are called, the corner game needs
        only 64.
      </p>
      <Remark>{fullTicketNote(format, balls)}</Remark>
    </DialogButton>
  );
}
