import type { RoomClient } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import type { ReactNode } from 'react';
import { Icon } from '../ui/icon.tsx';
import styles from './rooms.module.css';

export function Connection({ room }: { room: RoomClient }): ReactNode {
  const { notices, over } = useSnapshot(room);
  const [notice] = notices;
  if (!notice || over) return null;
  return (
    <p role="alert" className={styles.lost} data-lost>
      <Icon name="warning" />
      {notice.message}
    </p>
  );
}
