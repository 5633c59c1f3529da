import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { Icon } from './icon.tsx';
import styles from './notice.module.css';

interface NoticeProps {
  children: ReactNode;
  onDismiss?: () => void;
}

/** Something that went wrong but need not stop the player. It is read out when it appears. */
export function Notice({ children, onDismiss }: NoticeProps): ReactNode {
  return (
    <div className={styles.notice}>
      <Icon name="warning" />
      <div role="alert" className={styles.text}>
        {children}
      </div>
      {onDismiss && (
        <Button tone="quiet" icon="close" aria-label={t('web.ui.dismiss')} onClick={onDismiss} />
      )}
    </div>
  );
}
