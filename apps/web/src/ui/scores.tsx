import { formatNumber } from '@parlour/messages';
import type { ReactNode } from 'react';
import styles from './scores.module.css';

export function Scores({ scores }: { scores: Record<string, string | number> }): ReactNode {
  return (
    <dl className={styles.scores}>
      {Object.entries(scores).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{typeof figure === 'number' ? formatNumber(figure) : figure}</dd>
        </div>
      ))}
    </dl>
  );
}
