import { FORMATS } from '@parlour/engine/bingo/formats';
import type { BingoView } from '@parlour/engine/bingo/game';
import type { ReactNode } from 'react';
import { Progress } from '../ui/progress.tsx';
import { Ball, Balls, columnColour } from './ball.tsx';
import styles from './caller.module.css';

const RECENT_BALLS = 5;

/** The latest ball, the few before it, and how far the draw has come. */
export function Caller({ view }: { view: BingoView }): ReactNode {
  const { called, balls } = view;
  const format = FORMATS[view.format];
  const [latest, ...recent] = called.slice(-RECENT_BALLS - 1).reverse();
  return (
    <div className={styles.caller}>
      <div className={styles.cup}>
        {latest !== undefined && <Ball key={latest} format={format} number={latest} featured />}
      </div>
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

/** Every ball of the format under its letter, with those called so far lit. */
export function CallBoard({ view }: { view: BingoView }): ReactNode {
  const label = `Called so far: ${view.called.join(', ') || 'none'}`;
  return (
    <div role="img" aria-label={label} className={styles.board}>
      {FORMATS[view.format].columns.map(({ letter, low, high }, column) => (
        <div key={column} style={columnColour(column)}>
          <strong>{letter}</strong>
          {Array.from({ length: high - low + 1 }, (_, index) => (
            <span key={index} data-called={view.called.includes(low + index) || undefined}>
              {low + index}
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}
