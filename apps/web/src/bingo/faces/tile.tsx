import type { Deck } from '@parlour/engine/internal/bingo';
import { memo, type CSSProperties, type ReactNode } from 'react';
import { columnColour } from '../ball.tsx';
import { Face } from '../face.tsx';
import styles from './tile.module.css';

/** An item belongs to no column, so its colour is only for telling neighbours apart. */
const COLOURS = 7;

interface TileProps {
  deck: Deck;
  ball: number;
  /** Names its picture too, and drops in. */
  featured?: boolean | undefined;
}

/**
 * A deck's ball, which is flat so that a phrase fits. It is `--ball` tall. A featured one is
 * `--ball-width` wide, or else square; any other is as wide as its text needs.
 */
export const Tile = memo(function Tile({ deck, ball, featured }: TileProps): ReactNode {
  const item = deck.items[ball - 1]!;
  const letters = item.picture ? 0 : item.face.length;
  return (
    <span
      role="img"
      aria-label={item.face}
      translate="no"
      className={styles.tile}
      data-face
      data-featured={featured || undefined}
      style={{ ...columnColour(ball % COLOURS), '--letters': letters } as CSSProperties}
    >
      <Face item={item} named={featured} />
    </span>
  );
});
