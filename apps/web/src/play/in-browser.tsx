import { Suspense, type ReactNode } from 'react';
import { Tiles } from '../ui/tiles.tsx';
import styles from './in-browser.module.css';

/** Lets a static page hold a screen that reads the query: until it can, {@link Loading} shows. */
export function InBrowser({ children }: { children: ReactNode }): ReactNode {
  return <Suspense fallback={<Loading />}>{children}</Suspense>;
}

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
