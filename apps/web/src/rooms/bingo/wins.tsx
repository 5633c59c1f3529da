import { winsOf, type NightView } from '@parlour/engine/internal/night';
import type { ReactNode } from 'react';
import styles from './wins.module.css';

/** Every prize that a guest has won in the night, to show when collecting. */
export function Wins({ view }: { view: NightView }): ReactNode {
  const wins = winsOf(view);
  if (wins.length === 0) return null;
  return (
    <section className={styles.wins}>
      <h2>{wins.length === 1 ? 'Your win' : `Your ${wins.length} wins`}</h2>
      <p>Show this when you collect, {view.you!.name}.</p>
      <ul aria-label="Your wins">
        {wins.map(({ game, prize, serial, wonAt, isShared }, index) => (
          <li key={index}>
            <p>
              <strong>{prize.reward ? `${prize.title}: ${prize.reward}` : prize.title}</strong>{' '}
              <small>
                Game {game} · call {wonAt}
                {isShared && ' · shared'}
              </small>
            </p>{' '}
            <span>
              Card <strong>{serial}</strong>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
