import type { Rules } from '@parlour/engine/internal/bulls-and-cows';
import { Suspense, useState, type ReactNode } from 'react';
import { Button, ButtonLink, ButtonRow } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Remark } from '../../ui/panel.tsx';
import { fromServer, RoomsPanel } from '../entrances.tsx';
import { VisitList } from '../visit-list.tsx';

const Invite = fromServer(async () => (await import('./invite.tsx')).Invite);

export function DuelRooms({ rules }: { rules: Rules }): ReactNode {
  const [isInviting, setInviting] = useState(false);
  return (
    <RoomsPanel title="Duel by link">
      <ButtonRow>
        <Button icon="share" aria-haspopup="dialog" onClick={() => setInviting(true)}>
          Invite a friend
        </Button>
        <ButtonLink href="/room" tone="quiet">
          Join with a code
        </ButtonLink>
      </ButtonRow>
      <VisitList game="duel" />
      {isInviting && (
        <Dialog title="Invite a friend" onClose={() => setInviting(false)}>
          <Suspense fallback={<Remark>One moment…</Remark>}>
            <Invite rules={rules} />
          </Suspense>
        </Dialog>
      )}
    </RoomsPanel>
  );
}
