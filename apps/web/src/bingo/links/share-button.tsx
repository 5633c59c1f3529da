import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';

/** Opens the device's own list of chats and apps, where it has one. */
export function ShareButton(props: { data: ShareData; onShared?: () => void }): ReactNode {
  if (!('share' in navigator)) return null;
  // It rejects when the list is closed with nothing chosen.
  const share = (): void => void navigator.share(props.data).then(props.onShared, () => undefined);
  return (
    <Button icon="share" onClick={share}>
      {t('web.play.share')}
    </Button>
  );
}
