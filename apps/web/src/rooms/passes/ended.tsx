import type { Problem } from '@parlour/engine';
import { say, t } from '@parlour/messages';
import { useEffect, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { DeadEnd } from '../../ui/dead-end.tsx';
import type { DoorProps } from '../door.tsx';
import { forgetVisit } from '../visits.ts';
import { RecoveryButton } from './recovery-button.tsx';

interface RoleEndedProps extends DoorProps {
  ending: Problem;
  onPlay: () => void;
}

/** For a host or a helper whose seat has gone to another device, or was taken back. */
export function RoleEnded({ room, ending, onSeated, onPlay }: RoleEndedProps): ReactNode {
  const { code } = room.access;
  // After a reload, the refusal is all that tells whose seat it was.
  const wasHost = ending.values?.holder === 'host';
  useEffect(() => forgetVisit(code), [code]);
  return (
    <DeadEnd
      tiles={t('web.helpers.tiles')}
      title={wasHost ? t('web.pass.moved') : t('web.pass.ended')}
      cause={say(ending)}
      advice={wasHost ? t('web.pass.moved-advice') : t('web.pass.ended-advice')}
    >
      <Button onClick={onPlay}>{t('web.pass.play')}</Button>
      {wasHost && <RecoveryButton code={code} onSeated={onSeated} />}
    </DeadEnd>
  );
}
