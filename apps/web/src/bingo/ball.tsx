import { ballName, columnOf, type Format } from '@parlour/engine/internal/bingo';
import type { CSSProperties, ReactNode } from 'react';
import styles from './ball.module.css';
import { WithFaces } from './faces/with-faces.tsx';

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

/** A ball in its column's colour, or a deck's tile, sized by `--ball`. */
export function Ball({ format, number, featured }: BallProps): ReactNode {
  const { deck } = format;
  if (deck) {
    return (
      <WithFaces>{({ Tile }) => <Tile deck={deck} ball={number} featured={featured} />}</WithFaces>
    );
  }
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

/** Of a deck's, which are wider, it shows as many as fit in one row. */
export function Balls({ format, numbers, label }: BallsProps): ReactNode {
  return (
    <ol aria-label={label} className={format.deck ? styles.tiles : styles.balls}>
      {numbers.map((number) => (
        <li key={number}>
          <Ball format={format} number={number} />
        </li>
      ))}
    </ol>
  );
}
