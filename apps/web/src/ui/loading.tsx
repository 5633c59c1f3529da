import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import styles from './loading.module.css';
import { Tiles } from './tiles.tsx';

/** What shows until a game is open. It holds back for a moment, so a quick start has no flash. */
export function Loading(): ReactNode {
  return (
    <div className={styles.loading}>
      <Tiles text="????" look="hidden" />
      <p>{t('web.ui.loading')}</p>
      <noscript>{t('web.ui.no-script')}</noscript>
    </div>
  );
}
