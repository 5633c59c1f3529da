import { shapeToShow, type Race } from '@parlour/client/internal/bingo';
import { formatOf } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Ticket } from '../ticket.tsx';
import { arrange, type Size } from './arrange.ts';
import styles from './hand.module.css';

/** The player's cards, as large as their box allows. Only those that would be too small scroll. */
export function Hand({ race: { view, phase, daub } }: { race: Race }): ReactNode {
  const { hand, sitsOut } = view;
  const format = formatOf(view);
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size>();
  useLayoutEffect(() => {
    const { current } = box;
    const measure = (): void =>
      setRoom({ width: current!.clientWidth, height: current!.offsetHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(current!);
    measure();
    return () => observer.disconnect();
  }, []);

  const layout = room && arrange(format, hand.length, room);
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
      style={layout?.grid}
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
            tight={layout?.isFolded ? 'folded' : true}
          />
        </div>
      ))}
    </div>
  );
}
