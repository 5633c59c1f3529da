import { ballName, columnOf, type Format } from '@parlour/engine/internal/bingo';
import type { CSSProperties, ReactNode } from 'react';
import styles from './ball.module.css';

/** Sets `--colour` to a column's, for balls, ticket headings and boards alike. */
export function columnColour(column: number): CSSProperties {
  return { '--colour': `var(--column-${column})` } as CSSProperties;
}

interface BallProps {
  format: Format;
  number: number;
  /** Shows the column's letter too, and drops in. */
  featured?: boolean;
}

/** A ball in its column's colour, sized by `--ball`. */
export function Ball({ format, number, featured }: BallProps): ReactNode {
  const column = columnOf(format, number);
  return (
    <span
      role="img"
      aria-label={ballName(format, number)}
      className={styles.ball}
      data-featured={featured || undefined}
      style={columnColour(column)}
    >
      <span className={styles.face}>
        {featured && <small>{format.columns[column]?.letter}</small>}
        {number}
      </span>
    </span>
  );
}

interface BallsProps {
  format: Format;
  numbers: readonly number[];
  label: string;
}

export function Balls({ format, numbers, label }: BallsProps): ReactNode {
  return (
    <ol aria-label={label} className={styles.balls}>
      {numbers.map((number) => (
        <li key={number}>
          <Ball format={format} number={number} />
        </li>
      ))}
    </ol>
  );
}
