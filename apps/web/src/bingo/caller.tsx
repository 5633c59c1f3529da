import type { Format } from '@parlour/engine/internal/bingo';
import type { ReactNode } from 'react';
import { Progress } from '../ui/progress.tsx';
import { Balls } from './ball.tsx';
import styles from './caller.module.css';
import { Cup } from './cup.tsx';

const RECENT_BALLS = 5;

interface CallerProps {
  format: Format;
  called: readonly number[];
  balls: number;
}

export function Caller({ format, called, balls }: CallerProps): ReactNode {
  const [latest, ...recent] = called.slice(-RECENT_BALLS - 1).reverse();
  return (
    <div className={styles.caller}>
      <Cup format={format} ball={latest} />
      <div className={styles.recent}>
        {latest === undefined ? (
          <p>Eyes down! Call the first ball.</p>
        ) : (
          <Balls format={format} numbers={recent} label="Recent balls" />
        )}
      </div>
      <div className={styles.count}>
        <Progress label="Balls drawn" done={called.length} total={balls} />
        <span>
          {called.length} of {balls}
        </span>
      </div>
    </div>
  );
}
