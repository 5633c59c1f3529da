import type { Problem } from '@parlour/engine';
import { UNREACHABLE } from '@parlour/client/internal/rooms';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { ButtonLink } from '../ui/button.tsx';
import { DeadEnd } from '../ui/dead-end.tsx';

export function NoRoom({ problem }: { problem: Problem }): ReactNode {
  const { code } = problem;
  const words =
    code === UNREACHABLE
      ? {
          title: t('web.room.out-of-reach'),
          advice: t('web.room.out-of-reach-advice'),
        }
      : {
          title: code === 'no-such-room' ? t('web.room.missing') : t('web.room.cannot-open'),
          advice: t('web.room.check-code'),
        };
  return (
    <DeadEnd tiles="???" cause={say(problem)} {...words}>
      <ButtonLink href="/room" tone="primary">
        {t('web.room.type-code')}
      </ButtonLink>
    </DeadEnd>
  );
}
