import type { CSSProperties, ReactNode } from 'react';
import styles from './tiles.module.css';

export interface TilesProps {
  /** One character a tile. */
  text: string;
  /** Pads the row with empty places up to this many. */
  length?: number;
  /** `entry` is being typed, `hidden` lies face down and `won` is the answer. */
  look?: 'plain' | 'entry' | 'hidden' | 'won';
  /** Pencil marks by character: `ruled-out` or `certain`. */
  marks?: Readonly<Partial<Record<string, string>>>;
  /** Turns the tiles over, one after another, as they appear. */
  turning?: boolean;
}

/** A row of tiles, sized by `--tile`. It is a picture: the caller says in words what it shows. */
export function Tiles(props: TilesProps): ReactNode {
  const { text, length = text.length, look = 'plain', marks, turning } = props;
  return (
    <span
      aria-hidden
      className={styles.tiles}
      data-look={look}
      data-turning={turning || undefined}
      style={{ '--length': length } as CSSProperties}
    >
      {Array.from({ length }, (_, place) => (
        <span
          key={place}
          className={styles.tile}
          data-empty={place >= text.length || undefined}
          data-next={place === text.length || undefined}
          data-mark={marks?.[text.charAt(place)]}
          style={{ '--place': place } as CSSProperties}
        >
          {text[place]}
        </span>
      ))}
    </span>
  );
}
