import type { Rules } from '@parlour/engine/internal/bulls-and-cows';
import { t } from '@parlour/messages';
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
    <RoomsPanel title={t('web.match.by-link')}>
      <ButtonRow>
        <Button icon="share" aria-haspopup="dialog" onClick={() => setInviting(true)}>
          {t('web.match.invite')}
        </Button>
        <ButtonLink href="/room" tone="quiet">
          {t('web.match.join-with-code')}
        </ButtonLink>
      </ButtonRow>
      <VisitList game="duel" />
      {isInviting && (
        <Dialog title={t('web.match.invite')} onClose={() => setInviting(false)}>
          <Suspense fallback={<Remark>{t('web.match.one-moment')}</Remark>}>
            <Invite rules={rules} />
          </Suspense>
        </Dialog>
      )}
    </RoomsPanel>
  );
}
