import type { NightView } from '@parlour/engine/internal/night';
import { recoveryCode, type RoomClient } from '@parlour/client/internal/rooms';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Remark } from '../../../ui/panel.tsx';
import { joinAddressOf, LoopbackNotice } from '../../join-link.tsx';
import { WAITING } from '../../late.tsx';
import styles from '../../passes/passes.module.css';
import { useSecret } from '../../passes/use-secret.ts';
import { useRecoveryNote } from './use-recovery-note.ts';

interface RecoveryCodeProps {
  room: RoomClient<NightView>;
  onClose: () => void;
}

/** It waits to be asked, since a new code ends one that may be on paper in the host's pocket. */
export function RecoveryCode({ room, onClose }: RecoveryCodeProps): ReactNode {
  const { answer, isBusy, make } = useSecret();
  const { hasCode, setHasCode } = useRecoveryNote(room);

  function replace(): void {
    make(async () => {
      const code = await recoveryCode(room);
      // A request whose answer was lost may still have ended the code before.
      setHasCode(code.ok);
      return code;
    });
  }

  return (
    <Dialog title={t('web.moving.code.title')} onClose={onClose}>
      {answer?.ok ? (
        <form method="dialog" className="stack">
          <dl className={styles.note}>
            <dt>{t('web.room.code')}</dt>
            <dd>{room.access.code}</dd>
            <dt>{t('web.moving.code.title')}</dt>
            <dd>{answer.value}</dd>
          </dl>
          <p>{t('web.moving.code.note-it', { address: joinAddressOf(room.link) })}</p>
          <Button type="submit" tone="primary">
            {t('web.moving.code.done')}
          </Button>
          <Remark>{t('web.moving.code.private')}</Remark>
          <LoopbackNotice link={room.link} />
        </form>
      ) : (
        <>
          <p>{t('web.moving.code.why')}</p>
          <p>
            <strong>{t('screen.recovery.needs-server')}</strong>
          </p>
          {hasCode ? (
            <p>{t('web.moving.code.still-works')}</p>
          ) : (
            <Remark>{t('web.moving.code.replaces')}</Remark>
          )}
          {answer && <Notice>{say(answer.problem)}</Notice>}
          <Button tone={hasCode ? 'plain' : 'primary'} onClick={replace}>
            {isBusy ? WAITING : t('web.moving.code.show')}
          </Button>
        </>
      )}
    </Dialog>
  );
}
