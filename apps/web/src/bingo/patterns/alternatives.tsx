import { examplesOf, type Format, type Pattern } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import styles from './picture.module.css';
import { PatternPicture } from './picture.tsx';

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
