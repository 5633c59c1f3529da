import type { RoomClient } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { useEffect, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { askBeforeLeaving } from '../ui/ask-before-leaving.ts';
import styles from './rooms.module.css';

/** Says that the server is away, which presses wait for it, and which were lost. */
export function Connection({ room }: { room: RoomClient }): ReactNode {
  const { notices, over, waiting } = useSnapshot(room);
  const has = (wanted: string): boolean => notices.some(({ code }) => code === wanted);
  const isWaiting = has('waiting') && waiting.length > 0;
  useEffect(
    () => (isWaiting ? askBeforeLeaving('Some presses have not reached the server.') : undefined),
    [isWaiting],
  );
  // Nobody would see them land.
  useEffect(() => () => room.cancelWaiting(), [room]);
  if (notices.length === 0 || (over && !has('lost-press'))) return null;
  return (
    <div className={styles.lost} data-lost>
      <Icon name="warning" />
      <p role="alert">{notices.map(({ message }) => message).join(' ')}</p>
      {isWaiting && <Button onClick={() => room.cancelWaiting()}>Cancel</Button>}
      {!isWaiting && has('lost-press') && (
        <Button icon="close" aria-label="Dismiss" onClick={() => room.dismissNotices()} />
      )}
    </div>
  );
}
