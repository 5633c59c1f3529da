import type { AnyRoomTable, RoomTable } from '@parlour/client/internal/rooms';
import type { RoomGameName } from '@parlour/engine/internal/shared';
import type { ReactNode } from 'react';
import { Icon } from '../ui/icon.tsx';
import styles from './rooms.module.css';
import { useTable } from './use-room.ts';

/** A band across the top of the window for as long as the page may be out of date. */
export function Connection({ table }: { table: AnyRoomTable }): ReactNode {
  const { notices, view } = useTable(table as RoomTable<RoomGameName>);
  const [notice] = notices;
  if (!notice || view.closed) return null;
  return (
    <p role="alert" className={styles.lost} data-lost>
      <Icon name="warning" />
      {notice.message}
    </p>
  );
}
