import {
  examplesOf,
  hasCell,
  type Format,
  type Mask,
  type Pattern,
} from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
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

interface AlternativesProps {
  format: Format;
  pattern: Pattern;
  /** Any beyond this many are counted and not drawn. */
  most?: number;
}

/** The shapes that win a pattern, side by side. Each is `--pattern` wide. */
export function Alternatives({ format, pattern, most = Infinity }: AlternativesProps): ReactNode {
  const examples = examplesOf(pattern);
  const { length } = examples;
  return (
    <div
      role="img"
      aria-label={
        pattern.any ? t('web.pattern.examples') : t('screen.pattern.ways-to-win', { count: length })
      }
      className={styles.alternatives}
    >
      {examples.slice(0, most).map((mask) => (
        <PatternPicture key={mask} format={format} mask={mask} />
      ))}
      {length > most && <span>+{length - most}</span>}
    </div>
  );
}
