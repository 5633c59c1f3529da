import type { Format } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { columnColour } from './ball.tsx';
import styles from './board.module.css';
import { WithFaces } from './faces/with-faces.tsx';

interface CallBoardProps {
  format: Format;
  /** In call order. The last is ringed. */
  called: readonly number[];
  /** The columns, from 0, that are not being drawn from. */
  skipped?: readonly number[] | undefined;
  /** For a deck: fills its parent, a container of size, with the latest items and never scrolls. */
  fit?: boolean;
}

export function CallBoard({ format, called, skipped, fit }: CallBoardProps): ReactNode {
  const { deck } = format;
  if (deck) {
    return (
      <WithFaces>
        {({ DeckBoard }) => <DeckBoard deck={deck} called={called} fit={fit} />}
      </WithFaces>
    );
  }
  const label =
    called.length > 0
      ? t('web.bingo.board.called', { balls: called.join(', ') })
      : t('web.bingo.board.empty');
  return (
    <div role="img" aria-label={label} className={styles.board}>
      <div className={format.columns[0]!.letter ? styles.lettered : styles.tens}>
        {format.columns.map(({ letter, low, high }, column) => (
          <div
            key={column}
            style={columnColour(column)}
            aria-disabled={skipped?.includes(column) || undefined}
          >
            {letter && <strong>{letter}</strong>}
            {Array.from({ length: high - low + 1 }, (_, index) => low + index).map((ball) => (
              <span
                key={ball}
                data-called={called.includes(ball) || undefined}
                data-latest={ball === called.at(-1) || undefined}
              >
                {ball}
              </span>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
