import { fetchRecord, type Access, type RoomClient } from '@parlour/client/internal/rooms';
import { unwrap } from '@parlour/engine';
import { say, t } from '@parlour/messages';
import { useEffect, useState, type ReactNode } from 'react';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import styles from './host.module.css';

/** Stores a closed room's night among this browser's own, and says whether it could. */
export function OwnCopy({ room }: { room: RoomClient }): ReactNode {
  const { access } = room;
  const [outcome, setOutcome] = useState<'saving' | 'saved' | Error>('saving');

  useEffect(() => {
    if (outcome === 'saving') saveCopy(access).then(() => setOutcome('saved'), setOutcome);
  }, [access, outcome]);
  // A server that is back is the likeliest cure.
  useEffect(() => {
    if (!(outcome instanceof Error)) return;
    return room.subscribe(() => room.snapshot().connection === 'live' && setOutcome('saving'));
  }, [room, outcome]);

  if (outcome instanceof Error) {
    return (
      <div className={styles.noCopy}>
        <Notice>{t('web.hall.copy.failed', { cause: say(outcome).replace(/\.$/, '') })}</Notice>
        <Button onClick={() => setOutcome('saving')}>{t('web.hall.copy.retry')}</Button>
      </div>
    );
  }
  return (
    <div className={styles.copy}>
      <p role="status">
        {outcome === 'saving' ? t('web.hall.copy.saving') : t('web.hall.copy.saved')}
      </p>
      <ButtonLink href="/bingo/night" tone="quiet">
        {t('web.hall.copy.nights')}
      </ButtonLink>
    </div>
  );
}

async function saveCopy(access: Access): Promise<void> {
  const file = unwrap(await fetchRecord(access));
  // It brings all the rules of a night, which a room otherwise leaves to the server.
  const { storeNight } = await import('../../bingo/night/store-night.ts');
  unwrap(await storeNight(file));
}
