import type { Card } from '@parlour/engine/bingo/card';
import type { Format } from '@parlour/engine/bingo/formats';
import { hasCell, type Mask } from '@parlour/engine/bingo/patterns';
import type { ReactNode } from 'react';
import styles from './prizes.module.css';

/** A small picture of a pattern's cells, in the text's colour. */
export function PatternIcon({ format, mask }: { format: Format; mask: Mask }): ReactNode {
  const width = format.columns.length;
  return (
    <svg aria-hidden viewBox={`0 0 ${width} ${format.rows}`} className={styles.pattern}>
      {Array.from({ length: width * format.rows }, (_, cell) => (
        <circle
          key={cell}
          cx={(cell % width) + 0.5}
          cy={Math.floor(cell / width) + 0.5}
          r={hasCell(mask, cell) ? 0.45 : 0.14}
        />
      ))}
    </svg>
  );
}

/** Each prize with what it still needs, or the call that won it. */
export function Prizes({ format, card }: { format: Format; card: Card }): ReactNode {
  return (
    <ul aria-label="Prizes" className={styles.prizes}>
      {card.prizes.map(({ id, title, summary, won, mask }) => (
        <li key={id} data-won={won || undefined}>
          <PatternIcon format={format} mask={mask} />
          <strong>{title}</strong> <span>{summary}</span>
        </li>
      ))}
    </ul>
  );
}
