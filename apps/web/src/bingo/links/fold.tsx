import { t } from '@parlour/messages';
import { lazy, useState, type ComponentProps, type ReactNode } from 'react';
import { LazyFold } from '../../rooms/lazy-fold.tsx';
import { useQuery } from '../../shell/address.ts';

const JobLinks = lazy(async () => ({ default: (await import('./for-job.tsx')).JobLinks }));
const NightLinks = lazy(async () => ({ default: (await import('./for-night.tsx')).NightLinks }));

type LinksFoldProps = ComponentProps<typeof JobLinks> | ComponentProps<typeof NightLinks>;

export function LinksFold(props: LinksFoldProps): ReactNode {
  // A deck's "Cards by link" leads here.
  const [isAsked] = useState(useQuery().has('links'));
  return (
    <LazyFold title={t('web.links.title')} open={isAsked}>
      {isAsked && <span hidden ref={showFold} />}
      {'night' in props ? <NightLinks {...props} /> : <JobLinks {...props} />}
    </LazyFold>
  );
}

/** It runs once the contents have loaded, and the page is long enough to scroll that far. */
function showFold(within: HTMLElement | null): void {
  within?.closest('details')!.scrollIntoView();
}
