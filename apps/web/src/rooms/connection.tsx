import type { RoomClient } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { say, t } from '@parlour/messages';
import { useEffect, type ReactNode } from 'react';
import { askBeforeLeaving } from '../ui/ask-before-leaving.ts';
import { Icon } from '../ui/icon.tsx';
import { Band } from './band.tsx';

/** Says which presses were lost, which wait for the server, or else that it is away. */
export function Connection({ room }: { room: RoomClient }): ReactNode {
  const { notices, over, waiting } = useSnapshot(room);
  function said(wanted: string): string | undefined {
    const notice = notices.find(({ code }) => code === wanted);
    return notice && say(notice);
  }
  const isWaiting = said('waiting') !== undefined && waiting.length > 0;
  useEffect(
    () => (isWaiting ? askBeforeLeaving(t('web.room.presses-waiting')) : undefined),
    [isWaiting],
  );
  // Nobody would see them land.
  useEffect(() => () => room.cancelWaiting(), [room]);
  const lost = said('lost-press');
  const state = !over && (said('waiting') ?? said('connection-lost') ?? said('room-gone'));
  if (!lost && !state) return null;
  return (
    <Band text={(isWaiting ? [state, lost] : [lost, state]).filter(Boolean).join(' ')}>
      {isWaiting && (
        <button type="button" onClick={() => room.cancelWaiting()}>
          {t('web.room.cancel')}
        </button>
      )}
      {!isWaiting && lost && (
        <button
          type="button"
          aria-label={t('web.ui.dismiss')}
          onClick={() => room.dismissNotices()}
        >
          <Icon name="close" />
        </button>
      )}
    </Band>
  );
}
