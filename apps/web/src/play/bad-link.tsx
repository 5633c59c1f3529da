import type { Problem } from '@parlour/engine';
import { say, t } from '@parlour/messages';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { ButtonLink } from '../ui/button.tsx';
import { DeadEnd } from '../ui/dead-end.tsx';

export function BadLink({ problem }: { problem: Problem }): ReactNode {
  return (
    <DeadEnd
      tiles="???"
      title={t('web.play.bad-link')}
      cause={say(problem)}
      advice={t('web.play.bad-link-advice')}
    >
      <ButtonLink href={usePathname()} tone="primary">
        {t('web.play.without-link')}
      </ButtonLink>
    </DeadEnd>
  );
}
