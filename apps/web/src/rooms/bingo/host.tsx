import type { NightView } from '@parlour/engine/internal/night';
import { counted } from '@parlour/engine/internal/shared';
import { isLoopback, nightInRoom, type RoomClient } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { useMemo, type ReactNode } from 'react';
import columns from '../../bingo/night/columns.module.css';
import { HostScreen } from '../../bingo/night/host/screen.tsx';
import { joinAddressOf } from '../join-link.tsx';
import { Admission } from './admission.tsx';
import { GuestList } from './guest-list.tsx';
import styles from './host.module.css';
import { OwnCopy } from './own-copy.tsx';

export function Host({ room }: { room: RoomClient<NightView> }): ReactNode {
  const { players, locked, closed } = useSnapshot(room).view;
  const hosted = useMemo(() => {
    const { code } = room.pass;
    return { ...nightInRoom(room), id: code, projector: `/room/${code}/projector` };
  }, [room]);
  const extra = (
    <div id="door" className={columns.columns}>
      <Admission room={room} />
      <GuestList room={room} />
    </div>
  );
  return (
    <>
      {closed ? (
        <OwnCopy pass={room.pass} />
      ) : (
        <p className={styles.strip}>
          <span>{describeJoining(room.link, locked)}</span> <code>{room.pass.code}</code>{' '}
          <strong>{counted(players, 'guest')}</strong>
          <a href="#door">Invite or lock</a>
        </p>
      )}
      <HostScreen hosted={hosted} extra={extra} />
    </>
  );
}

function describeJoining(link: string, locked: boolean): string {
  if (locked) return 'The room is locked:';
  return isLoopback(link) ? 'Only this computer can join' : `Join at ${joinAddressOf(link)} with`;
}
