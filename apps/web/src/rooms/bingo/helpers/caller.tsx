import type { NightView } from '@parlour/engine/internal/night';
import { nameHelper, type RoomClient } from '@parlour/client/internal/rooms';
import { say } from '@parlour/messages';
import { useMemo, type ReactNode } from 'react';
import { HostScreen } from '../../../bingo/night/host/screen.tsx';
import styles from '../host.module.css';
import { hostedIn } from '../hosted.ts';

/** The desk leaves out what is the host's alone, and stops its timer at the other caller's ball. */
export function Caller({ room }: { room: RoomClient<NightView> }): ReactNode {
  const hosted = useMemo(() => hostedIn(room), [room]);
  return (
    <>
      <p className={styles.strip}>
        <code>{room.access.code}</code>{' '}
        <strong>{say(nameHelper(room.snapshot().view.helper!))}</strong>
      </p>
      <HostScreen hosted={hosted} />
    </>
  );
}
