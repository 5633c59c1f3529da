import { t } from '@parlour/messages';
import { useEffect, useState, type ReactNode } from 'react';
import { Notice } from '../../../ui/notice.tsx';

type Dialogs = typeof import('./dialogs.ts');

interface WithDialogsProps {
  /** Whether one may be needed at any moment. */
  isUrgent: boolean;
  /** The dialog that is open, if any. */
  children: false | undefined | ((dialogs: Dialogs) => ReactNode);
}

/**
 * Fetches the desk's dialogs ahead, since a shout cannot wait and the network may go. `lazy` would
 * hold back even a fetched one, and lose the keys typed meanwhile.
 */
export function WithDialogs({ isUrgent, children }: WithDialogsProps): ReactNode {
  const [dialogs, setDialogs] = useState<Dialogs>();
  const [hasFailed, setFailed] = useState(false);
  const isOpen = Boolean(children);
  useEffect(() => {
    if (isUrgent || isOpen) import('./dialogs.ts').then(setDialogs, () => setFailed(true));
  }, [isUrgent, isOpen]);

  if (!children) return null;
  if (dialogs) return children(dialogs);
  return hasFailed && <Notice>{t('web.night.not-loaded')}</Notice>;
}
