import { describeCountdown, useSecondsLeft } from '@parlour/client/internal/night';
import type { Interval } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import styles from './interval-band.module.css';

interface IntervalBandProps {
  interval: Interval;
  /** The caller's buttons. */
  children?: ReactNode;
}

/** Tells of an interval, with its message and the time left. */
export function IntervalBand({ interval, children }: IntervalBandProps): ReactNode {
  const seconds = useSecondsLeft(interval);
  return (
    <div className={styles.band}>
      <div>
        <p role="status">
          <strong className="lead">{t('web.interval.title')}</strong> {interval.message}
        </p>
        {seconds !== undefined && <p role="timer">{describeCountdown(seconds)}</p>}
      </div>
      {children}
    </div>
  );
}
