import { hasCell, type Format, type Mask } from '@parlour/engine/internal/bingo';
import type { ReactNode } from 'react';
import styles from './picture.module.css';

/** Some cells, in `--pattern-colour` or the accent. It is `--pattern` wide, or as wide as its box. */
export function PatternPicture({ format, mask }: { format: Format; mask: Mask }): ReactNode {
  const width = format.columns.length;
  // Taller rows keep a strip's three apart at the size of an icon.
  const height = format.strip ? 2 : 1;
  return (
    <svg aria-hidden viewBox={`0 0 ${width} ${format.rows * height}`} className={styles.picture}>
      {Array.from({ length: width * format.rows }, (_, cell) => (
        <circle
          key={cell}
          cx={(cell % width) + 0.5}
          cy={(Math.floor(cell / width) + 0.5) * height}
          r={(hasCell(mask, cell) ? 0.45 : 0.14) * Math.sqrt(height)}
        />
      ))}
    </svg>
  );
}
