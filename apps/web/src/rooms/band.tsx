import type { ReactNode } from 'react';
import { Icon } from '../ui/icon.tsx';
import styles from './band.module.css';

/** News of the server. It lies over a screen's heading, so nothing moves under a finger. */
export function Band({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  return (
    <div className={styles.place} data-lost>
      <div className={styles.band}>
        <Icon name="warning" />
        <p role="alert" tabIndex={0}>
          {text}
        </p>
        {children}
      </div>
    </div>
  );
}
