import { shapeToShow, type Race } from '@parlour/client/internal/bingo';
import { formatOf, type Format } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import { useLayoutEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { Ticket } from '../ticket.tsx';
import styles from './hand.module.css';

interface Size {
  readonly width: number;
  readonly height: number;
}

/** The least that a finger can hit, and that a phrase can be read in, in pixels. */
const LEAST_CELL = { short: { width: 26, height: 24 }, phrase: { width: 52, height: 40 } };
const GAP = 6;

/** The player's cards, as large as their box allows. Only those that would be too small scroll. */
export function Hand({ race: { view, phase, daub } }: { race: Race }): ReactNode {
  const { hand, sitsOut } = view;
  const format = formatOf(view);
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size>();
  useLayoutEffect(() => {
    const { current } = box;
    const measure = (): void => setRoom({ width: current!.clientWidth, height: current!.offsetHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(current!);
    measure();
    return () => observer.disconnect();
  }, []);

  const canMark = phase !== 'ready' && phase !== 'over';
  return (
    <div
      ref={box}
      role="group"
      aria-label={t('web.race.your-cards')}
      // Without buttons in it, the keyboard could not scroll it.
      tabIndex={canMark ? undefined : 0}
      className={styles.hand}
      data-out={sitsOut > 0 || undefined}
      style={room && arrange(format, hand.length, room)}
    >
      {hand.map((card, index) => (
        <div key={index}>
          <Ticket
            format={format}
            card={card}
            label={t('screen.race.card', { card: index + 1 })}
            wanted={shapeToShow(view, index)}
            onDaub={canMark ? (ball) => void daub(index, ball) : undefined}
            fit
            tight
          />
        </div>
      ))}
    </div>
  );
}

/** Puts so many cards abreast that their cells are largest. */
function arrange(format: Format, cards: number, room: Size): CSSProperties {
  const hasPhrases = format.deck?.items.some(({ face, picture }) => !picture && face.length > 3);
  const least = LEAST_CELL[hasPhrases ? 'phrase' : 'short'];
  const [columns, rows] = [format.columns.length + 0.3, format.rows + 0.5];
  const layouts = Array.from({ length: cards }, (_, index) => {
    const across = index + 1;
    const down = Math.ceil(cards / across);
    const width = (room.width - GAP * (across - 1)) / across / columns;
    const height = (room.height - GAP * (down - 1)) / down / rows;
    const scale = Math.min(width / least.width, height / least.height);
    return { across, width, height, scale: across === 1 || width >= least.width ? scale : 0 };
  });
  const { across, width, height } = layouts.reduce((a, b) => (b.scale > a.scale ? b : a));
  const cell = Math.max(least.height, Math.min(height, 1.25 * width));
  return {
    gap: GAP,
    gridTemplateColumns: `repeat(${across}, minmax(0, ${Math.min(width, 1.7 * cell) * columns}px))`,
    gridAutoRows: Math.floor(cell * rows),
  };
}
