import type { Rules } from '@parlour/engine/internal/bulls-and-cows';
import { t } from '@parlour/messages';
import { Suspense, useState, type ReactNode } from 'react';
import { IS_STATIC_HOST } from '../../shell/site.ts';
import { Button, ButtonLink, ButtonRow } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Remark } from '../../ui/panel.tsx';
import { fromServer, RoomsPanel } from '../entrances.tsx';
import { VisitList } from '../visit-list.tsx';

const Invite = fromServer(async () => (await import('./invite.tsx')).Invite);

/** Under a duel whose set-up `isOffered` an {@link InviteButton}, it lists only the rooms. */
export function DuelRooms({ rules, isOffered }: { rules: Rules; isOffered: boolean }): ReactNode {
  if (isOffered && !IS_STATIC_HOST) return <VisitList game="duel" />;
  return (
    <RoomsPanel title={t('web.match.by-link')}>
      <ButtonRow>
        <InviteButton rules={rules}>{t('web.match.invite')}</InviteButton>
        <ButtonLink href="/room" tone="quiet">
          {t('web.match.join-with-code')}
        </ButtonLink>
      </ButtonRow>
      <VisitList game="duel" />
    </RoomsPanel>
  );
}

export function InviteButton({ rules, children }: { rules: Rules; children: string }): ReactNode {
  const [isInviting, setInviting] = useState(false);
  if (IS_STATIC_HOST) return null;
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setInviting(true)}>
        {children}
      </Button>
      {isInviting && (
        <Dialog title={t('web.match.invite')} onClose={() => setInviting(false)}>
          <Suspense fallback={<Remark>{t('web.match.one-moment')}</Remark>}>
            <Invite rules={rules} />
          </Suspense>
        </Dialog>
      )}
    </>
  );
}
