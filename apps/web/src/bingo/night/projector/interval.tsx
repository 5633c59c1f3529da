import { describeCountdown, useSecondsLeft } from '@parlour/client/internal/night';
import { nameGame, type Interval, type NightView } from '@parlour/engine/internal/night';
import { formatClock } from '@parlour/engine/internal/shared';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Tiles } from '../../../ui/tiles.tsx';
import { PageTab } from '../page-tab.tsx';
import display from './display.module.css';
import { fit } from './fit.ts';
import styles from './interval.module.css';

interface IntervalSceneProps {
  view: NightView;
  interval: Interval;
  join: ReactNode;
}

export function IntervalScene({ view, interval, join }: IntervalSceneProps): ReactNode {
  const seconds = useSecondsLeft(interval);
  const { message } = interval;
  const { game, games, status, nextGame } = view;
  const coming = status === 'ended' ? nextGame && { ...nextGame, game: game + 1, games } : view;
  return (
    <div className={display.notice}>
      <h2 className={display.overMiddle}>{t('web.interval.title')}</h2>
      <div className={display.beside}>
        <div className={styles.middle}>
          {message && <p style={fit(message, 36)}>{message}</p>}
          {seconds === 0 && (
            <strong role="status" className={styles.soon}>
              {describeCountdown(seconds)}
            </strong>
          )}
          {seconds ? (
            <Clock seconds={seconds} />
          ) : (
            seconds === undefined && <Tiles text="BINGO" turning />
          )}
        </div>
        {join}
      </div>
      <div className={display.foot}>
        {coming && (
          <p>
            {status === 'ended' || status === 'ready'
              ? t('web.interval.next', { game: nameGame(coming) })
              : t('web.interval.keep-cards', { game })}{' '}
            <PageTab page={coming.page} />
          </p>
        )}
      </div>
    </div>
  );
}

function Clock({ seconds }: { seconds: number }): ReactNode {
  const parts = formatClock(seconds).split(':');
  return (
    <div
      role="timer"
      aria-label={describeCountdown(seconds)}
      className={styles.clock}
      data-parts={parts.length}
    >
      {parts.map((part, place) => (
        <div key={place} aria-hidden>
          <Tiles text={part} />
        </div>
      ))}
    </div>
  );
}
