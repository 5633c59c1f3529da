import { ballName, formatOf } from '@parlour/engine/internal/bingo';
import { countBalls, describeNight, type NightView } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Balls } from '../../ball.tsx';
import { Cup } from '../../cup.tsx';
import styles from './calling.module.css';

const RECENT_BALLS = 6;

export function LatestBall({ view }: { view: NightView }): ReactNode {
  const { called } = view;
  const format = formatOf(view);
  const [latest, ...recent] = called.slice(-RECENT_BALLS - 1).reverse();
  return (
    <div className={styles.latest}>
      <Cup format={format} ball={latest} />
      <div>
        <h2>
          {latest === undefined
            ? t('web.night.eyes-down')
            : t('web.night.desk.call', { call: called.length, balls: countBalls(view) })}
        </h2>
        <p aria-hidden className={styles.message} data-message={say(describeNight(view))} />
        {recent.length > 0 && (
          <Balls format={format} numbers={recent} label={t('web.bingo.recent-calls')} />
        )}
      </div>
      <p role="status" className="spoken">
        {latest !== undefined && ballName(format, latest)}
      </p>
    </div>
  );
}
