import {
  runComputer,
  type Computer as ComputerPlayer,
} from '@parlour/client/internal/bulls-and-cows';
import { useSnapshot } from '@parlour/client/react';
import type { Session } from '@parlour/engine';
import { t } from '@parlour/messages';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { coach } from './remote.ts';

interface ComputerProps<View> {
  session: Session<unknown, View>;
  computer: ComputerPlayer<View>;
}

/** Makes the computer's moves while it is on the page. It shows only if it cannot move. */
export function Computer<View>({ session, computer }: ComputerProps<View>): ReactNode {
  const [stuckAt, setStuckAt] = useState<object>();
  // Another tab may make the move.
  const isStuck = stuckAt === useSnapshot(session);
  useEffect(() => {
    if (isStuck) return;
    return runComputer(
      session,
      computer,
      () => coach,
      () => setStuckAt(session.snapshot()),
    );
  }, [session, computer, isStuck]);
  return (
    isStuck && (
      <Notice>
        {t('web.coach.computer-stuck')}{' '}
        <Button tone="quiet" onClick={() => setStuckAt(undefined)}>
          {t('web.coach.computer-retry')}
        </Button>
      </Notice>
    )
  );
}
