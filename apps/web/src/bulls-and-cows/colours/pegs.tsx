import { pegOf, type Colours } from '@parlour/client/internal/bulls-and-cows';
import type { CSSProperties, ReactNode } from 'react';
import type { TilesProps } from '../../ui/tiles.tsx';
import styles from './pegs.module.css';

/** What `Tiles` shows, as coloured pegs in holes. Each bears its letter, so no hue need be told apart. */
export function Pegs(props: TilesProps & { colours: Colours }): ReactNode {
  const { colours, text, length = text.length, look = 'plain', marks, turning } = props;
  return (
    <span aria-hidden className={styles.pegs} data-look={look} data-turning={turning || undefined}>
      {Array.from({ length }, (_, place) => {
        const symbol = text.charAt(place);
        const peg = pegOf(colours, symbol);
        const paint = { '--fill': peg?.fill, '--print': peg?.ink, '--delay': place / length };
        return (
          <span key={place} className={styles.hole} data-next={place === text.length || undefined}>
            {symbol && (
              <span
                className={styles.peg}
                data-mark={marks?.[symbol]}
                style={paint as CSSProperties}
              >
                {peg?.letter ?? symbol}
              </span>
            )}
          </span>
        );
      })}
    </span>
  );
}
