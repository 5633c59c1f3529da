import { t } from '@parlour/messages';
import { useEffect, useState, type ReactNode } from 'react';
import { Notice } from '../../../ui/notice.tsx';

type Parts = typeof import('./parts.ts');

interface WithPartsProps {
  /** Whether one may be needed at any moment. */
  isUrgent?: boolean;
  /** Whether to say nothing of a failure, since the host did not ask for this part. */
  isQuiet?: boolean;
  /** The part that is on show, if any. */
  children: false | undefined | ((parts: Parts) => ReactNode);
}

/** Once they are here, a part shows in the same render that asks for it. */
let fetched: Parts | undefined;

/**
 * Fetches the desk's other parts ahead, since a shout cannot wait and the network may go. `lazy`
 * would hold back even a fetched one, and lose the keys typed meanwhile.
 */
export function WithParts({ isUrgent, isQuiet, children }: WithPartsProps): ReactNode {
  const [parts = fetched, setParts] = useState<Parts>();
  const [hasFailed, setFailed] = useState(false);
  const isOpen = Boolean(children);
  useEffect(() => {
    if (!isUrgent && !isOpen) return;
    import('./parts.ts').then(
      (all) => setParts((fetched = all)),
      () => setFailed(true),
    );
  }, [isUrgent, isOpen]);

  if (!children) return null;
  if (parts) return children(parts);
  return hasFailed && !isQuiet && <Notice>{t('web.night.not-loaded')}</Notice>;
}
