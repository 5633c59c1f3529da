import {
  describeDrawRule,
  fullTicketNote,
  type Format,
  type Prize,
} from '@parlour/engine/internal/bingo';
import type { ReactNode } from 'react';
import { DialogButton } from '../ui/dialog.tsx';
import { Remark } from '../ui/panel.tsx';
import styles from './help.module.css';
import { Alternatives } from './patterns/picture.tsx';

interface RulesProps {
  format: Format;
  prizes: readonly Prize[];
  /** How many balls are drawn, unless the draw goes on until someone wins. */
  balls: number | undefined;
}

export function RulesButton(props: RulesProps): ReactNode {
  return (
    <DialogButton label="Rules" icon="help" title="How to play">
      <Rules {...props} />
    </DialogButton>
  );
}

function Rules({ format, prizes, balls }: RulesProps): ReactNode {
  return (
    <>
      <p>
        {describeDrawRule(format, balls)}, and each marks its number on a ticket. A ticket wins a
        prize when every number in one of that prize’s shapes is marked.
        {format.free !== 0 && ' The free centre counts as marked.'}
        {format.perRow && ' Blanks do not count.'}
      </p>
      <ul className={styles.prizes}>
        {prizes.map(({ title, pattern }) => (
          <li key={pattern.id}>
            <p>
              <strong>{title}:</strong> {pattern.description}
            </p>
            <Alternatives format={format} pattern={pattern} />
          </li>
        ))}
      </ul>
      <p>
        Say a shape covers 3, 8, 21 and 27. Once 3, 8 and 27 are called, its prize needs only 21.
      </p>
      {balls !== undefined && <Remark>{fullTicketNote(format, balls)}</Remark>}
    </>
  );
}
