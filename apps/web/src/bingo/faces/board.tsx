import type { Deck } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import type { CSSProperties, ReactNode } from 'react';
import styles from './board.module.css';
import { Tile } from './tile.tsx';

/** The grids of a board that cannot scroll, as its longer and its shorter side. */
const GRIDS = [
  [5, 2],
  [6, 3],
  [8, 4],
] as const;

const ALPHABET = new Intl.Collator(undefined, { numeric: true });

interface DeckBoardProps {
  deck: Deck;
  called: readonly number[];
  fit?: boolean | undefined;
}

/**
 * The items that have been called. The rest have no place on it, since what is left, or a gap in
 * the deck's order, would point to the answer of an open question.
 */
export function DeckBoard({ fit, ...props }: DeckBoardProps): ReactNode {
  return fit ? <Latest {...props} /> : <Index {...props} />;
}

/** All of them, in the order in which one is quickest to look up. */
function Index({ deck, called }: DeckBoardProps): ReactNode {
  const faceOf = (ball: number): string => deck.items[ball - 1]!.face;
  const sorted = called.toSorted((a, b) => ALPHABET.compare(faceOf(a), faceOf(b)));
  return (
    <div className="stack tight">
      <p className="remark">
        {t('web.bingo.board.items', { count: called.length, items: deck.items.length })}
      </p>
      {called.length > 0 && (
        <ul aria-label={t('web.bingo.board.label')} tabIndex={0} className={styles.index}>
          {sorted.map((ball) => (
            <li key={ball} data-latest={ball === called.at(-1) || undefined}>
              <Tile deck={deck} ball={ball} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** As many as a hall can read, in the order of their calls. */
function Latest({ deck, called }: DeckBoardProps): ReactNode {
  const [long, short] = GRIDS.find(([a, b]) => a * b >= called.length) ?? GRIDS.at(-1)!;
  const places = long * short;
  const earlier = called.length > places ? called.length - places + 1 : 0;
  return (
    <ol
      aria-label={t('web.bingo.board.label')}
      className={styles.latest}
      style={{ '--long': long, '--short': short } as CSSProperties}
    >
      {earlier > 0 && (
        <li className={styles.earlier}>{t('web.bingo.board.earlier', { count: earlier })}</li>
      )}
      {called.slice(earlier).map((ball) => (
        <li key={ball} data-latest={ball === called.at(-1) || undefined}>
          <Tile deck={deck} ball={ball} />
        </li>
      ))}
    </ol>
  );
}
