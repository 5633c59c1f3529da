import type { Problem } from '@parlour/engine';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { usePath } from '../shell/address.ts';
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
      <ButtonLink href={usePath()} tone="primary">
        {t('web.play.without-link')}
      </ButtonLink>
    </DeadEnd>
  );
}
