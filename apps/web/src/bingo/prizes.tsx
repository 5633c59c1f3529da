import {
  FORMATS,
  prizeChances,
  prizesOf,
  type BingoConfig,
  type Card,
  type Format,
} from '@parlour/engine/internal/bingo';
import { useMemo, type ReactNode } from 'react';
import { PatternPicture } from './patterns/picture.tsx';
import styles from './prizes.module.css';

export function Prizes({ format, card }: { format: Format; card: Card }): ReactNode {
  return (
    <ul aria-label="Prizes" className={styles.prizes}>
      {card.prizes.map(({ id, title, summary, won, mask }) => (
        <li key={id} className="surface" data-won={won || undefined}>
          <PatternPicture format={format} mask={mask} />
          <strong>{title}</strong> <span>{summary}</span>
        </li>
      ))}
    </ul>
  );
}

export function Chances({ config }: { config: BingoConfig }): ReactNode {
  const { format, balls, pattern } = config;
  const chances = useMemo(() => prizeChances({ format, balls, pattern }), [format, balls, pattern]);
  return (
    <ul aria-label="Chances" className={styles.chances}>
      {prizesOf({ format, pattern }).map(
        ({ title, pattern: { id, description, alternatives } }) => (
          <li key={id} className="row">
            <PatternPicture format={FORMATS[format]} mask={alternatives[0]!} />
            <div>
              <strong>{title}</strong> <small>{description}</small>
            </div>{' '}
            <b>{chances[id]}</b>
          </li>
        ),
      )}
    </ul>
  );
}
