import type { Format } from '@parlour/engine/internal/bingo';
import type { ReactNode } from 'react';
import { Ball } from './ball.tsx';
import styles from './cup.module.css';

/** Where the latest ball lands, `--cup` wide. Before the first, it holds a question mark. */
export function Cup({ format, ball }: { format: Format; ball: number | undefined }): ReactNode {
  return (
    <div className={styles.cup}>
      {ball !== undefined && <Ball key={ball} format={format} number={ball} featured />}
    </div>
  );
}
