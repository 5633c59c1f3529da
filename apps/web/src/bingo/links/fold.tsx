import { t } from '@parlour/messages';
import { lazy, type ComponentProps, type ReactNode } from 'react';
import { LazyFold } from '../../rooms/lazy-fold.tsx';

const JobLinks = lazy(async () => ({ default: (await import('./for-job.tsx')).JobLinks }));
const NightLinks = lazy(async () => ({ default: (await import('./for-night.tsx')).NightLinks }));

type LinksFoldProps = ComponentProps<typeof JobLinks> | ComponentProps<typeof NightLinks>;

export function LinksFold(props: LinksFoldProps): ReactNode {
  return (
    <LazyFold title={t('web.links.title')}>
      {'night' in props ? <NightLinks {...props} /> : <JobLinks {...props} />}
    </LazyFold>
  );
}
