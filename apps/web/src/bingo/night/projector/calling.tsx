import { formatOf } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import type { ReactNode } from 'react';
import { Ball, Balls } from '../../ball.tsx';
import { CallBoard } from '../../board.tsx';
import { AtStake } from './at-stake.tsx';
import styles from './display.module.css';
import type { SceneProps } from './scene.ts';

const RECENT_BALLS = 4;

const b = (text: ReactNode): ReactNode => <strong>{text}</strong>;

export function Calling({ view, join }: SceneProps): ReactNode {
  const { called } = view;
  const format = formatOf(view);
  const [latest, ...recent] = called.slice(-RECENT_BALLS - 1).reverse();
  return (
    <div className={styles.calling}>
      <div role="status" className={styles.ball}>
        {latest !== undefined && <Ball key={latest} format={format} number={latest} featured />}
      </div>
      <div className={styles.beside}>
        <AtStake view={view} />
        {join}
      </div>
      <div className={styles.recent}>
        <Balls format={format} numbers={recent} label={t('web.bingo.recent-calls')} />
        <p>
          {view.status === 'all-called'
            ? rich('web.night.wall.last-call', { call: called.length, b })
            : rich('web.night.wall.call', { call: called.length, b })}
        </p>
      </div>
      <div className={styles.board} data-balls={format.balls}>
        <CallBoard format={format} called={called} skipped={view.skipped} />
      </div>
    </div>
  );
}
