import type { ReactNode } from 'react';
import styles from '../columns.module.css';
import { Sales } from './sales.tsx';
import type { Hosting } from './use-hosting.ts';

/** Printing the night's cards, and saying which are in play. */
export function Cards({ night }: { night: Hosting }): ReactNode {
  return (
    <div className={styles.columns}>
      <Sales night={night} />
    </div>
  );
}
