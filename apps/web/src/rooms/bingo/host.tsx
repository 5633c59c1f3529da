import type { NightView } from '@parlour/engine/internal/night';
import { counted } from '@parlour/engine/internal/shared';
import { fetchRecord, isLoopback, type RoomClient } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { useMemo, type ReactNode } from 'react';
import columns from '../../bingo/night/columns.module.css';
import { HostScreen } from '../../bingo/night/host/screen.tsx';
import type { HostsTable } from '../../bingo/night/table.ts';
import { doorOf } from '../join-link.tsx';
import { Admission } from './admission.tsx';
import { useHearClicks } from './clicker.ts';
import { GuestList } from './guest-list.tsx';
import styles from './host.module.css';
import { OwnCopy } from './own-copy.tsx';

/** The connection has its own band. The calling screen needs a notice to stop its timer. */
const HELD = [{ code: 'held', message: 'No ball is called until the connection is back.' }];

/** The night's own calling screen, with the room's door and its guests. */
export function Host({ room }: { room: RoomClient<NightView> }): ReactNode {
  const { players, locked, closed } = useSnapshot(room).view;
  const hosted = useMemo(() => hostsTable(room), [room]);
  useHearClicks();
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
          <span>{describeDoor(room.link, locked)}</span> <code>{room.pass.code}</code>{' '}
          <strong>{counted(players, 'guest')}</strong>
          <a href="#door">Invite or lock</a>
        </p>
      )}
      <HostScreen table={hosted} extra={extra} />
    </>
  );
}

function describeDoor(link: string, locked: boolean): string {
  if (locked) return 'The room is locked:';
  return isLoopback(link) ? 'Only this computer can join' : `Join at ${doorOf(link)} with`;
}

function hostsTable(room: RoomClient<NightView>): HostsTable {
  let latest = room.snapshot();
  let shown = latest;
  return {
    projector: `/room/${room.pass.code}/projector`,
    subscribe: room.subscribe,
    play: room.play,
    snapshot() {
      if (latest === room.snapshot()) return shown;
      latest = room.snapshot();
      shown = latest.notices.length > 0 ? { ...latest, notices: HELD } : latest;
      return shown;
    },
    async file() {
      const record = await fetchRecord(room.pass);
      if (record.ok) return record.value;
      // The screen puts the cause in brackets, within its own sentence.
      throw new Error(record.problem.message.replace(/\.$/, ''));
    },
  };
}
