import { colourOfPage, namePage } from '@parlour/engine/internal/night';
import { say } from '@parlour/messages';
import type { CSSProperties, ReactNode } from 'react';
import styles from './page-tab.module.css';

/** The page of the books that a game is played on, in its colour and by name. */
export function PageTab({ page }: { page: number | undefined }): ReactNode {
  if (!page) return null;
  return (
    <span className={styles.page} style={pageColours(page)}>
      {say(namePage(page))}
    </span>
  );
}

/** Sets `--page-ink` and `--page-tint`, which also colour any ticket within. */
export function pageColours(page: number | undefined): CSSProperties {
  if (!page) return {};
  const { ink, tint } = colourOfPage(page);
  return { '--page-ink': ink, '--page-tint': tint, '--piece-line': `${ink}40` } as CSSProperties;
}
