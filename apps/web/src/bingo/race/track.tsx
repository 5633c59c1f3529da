import { nameRunner, type RaceView, type Runner } from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import type { CSSProperties, ReactNode } from 'react';
import { Face } from '../face.tsx';
import styles from './track.module.css';

/** How near everyone is: a row of counts on a phone, and lanes where there is room. */
export function Track({ view: { runners, distance } }: { view: RaceView }): ReactNode {
  return (
    <ol aria-label={t('web.race.track')} className={styles.track}>
      {runners.map(({ name, toGo }) => (
        <li
          key={name}
          data-player={name === 'player' || undefined}
          data-near={toGo <= 1 || undefined}
          style={{ '--done': 1 - toGo / distance } as CSSProperties}
        >
          <span className={styles.name}>{say(nameRunner(name))}</span>
          <span aria-hidden className={styles.lane}>
            <span className={styles.pawn}>
              <Pawn name={name} />
            </span>
          </span>
          <strong key={toGo} aria-hidden>
            {toGo || '!'}
          </strong>
          <span className="spoken">{t('tickets.to-go', { count: toGo })}</span>
        </li>
      ))}
    </ol>
  );
}

/** A runner's picture, which fills its positioned parent. */
export function Pawn({ name }: Pick<Runner, 'name'>): ReactNode {
  return <Face item={{ face: '●', picture: `set/${name === 'player' ? 'star' : name}` }} />;
}
