import type { ReactNode } from 'react';
import styles from './loading.module.css';
import { Tiles } from './tiles.tsx';

/** What shows until a game is open. It holds back for a moment, so a quick start has no flash. */
export function Loading(): ReactNode {
  return (
    <div className={styles.loading}>
      <Tiles text="????" look="hidden" />
      <p>Setting the table…</p>
      <noscript>The games run in your browser. Turn JavaScript on, then reload.</noscript>
    </div>
  );
}
