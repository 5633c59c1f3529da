import { counted } from '@parlour/engine/internal/shared';
import { fetchRecord, isLoopback, type RoomTable } from '@parlour/client/internal/rooms';
import { useMemo, type ReactNode } from 'react';
import columns from '../../bingo/night/columns.module.css';
import { HostScreen } from '../../bingo/night/host/screen.tsx';
import type { HostsTable } from '../../bingo/night/table.ts';
import { doorOf } from '../join-link.tsx';
import { useTable } from '../use-room.ts';
import { Admission } from './admission.tsx';
import { useHearClicks } from './clicker.ts';
import { GuestList } from './guest-list.tsx';
import styles from './host.module.css';
import { OwnCopy } from './own-copy.tsx';

/** The connection has its own band. The calling screen needs a notice to stop its timer. */
const HELD = [{ code: 'held', message: 'No ball is called until the connection is back.' }];

/** The night's own calling screen, with the room's door and its guests. */
export function Host({ table }: { table: RoomTable<'bingo'> }): ReactNode {
  const { players, locked, closed } = useTable(table).view;
  const hosted = useMemo(() => hostsTable(table), [table]);
  useHearClicks();
  const extra = (
    <div id="door" className={columns.columns}>
      <Admission table={table} />
      <GuestList table={table} />
    </div>
  );
  return (
    <>
      {closed ? (
        <OwnCopy pass={table.pass} />
      ) : (
        <p className={styles.strip}>
          <span>{describeDoor(table.link, locked)}</span> <code>{table.pass.code}</code>{' '}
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

function hostsTable(table: RoomTable<'bingo'>): HostsTable {
  let latest = table.snapshot();
  let shown = latest;
  return {
    projector: `/room/${table.pass.code}/projector`,
    subscribe: table.subscribe,
    play: table.play,
    snapshot() {
      if (latest === table.snapshot()) return shown;
      latest = table.snapshot();
      shown = latest.notices.length > 0 ? { ...latest, notices: HELD } : latest;
      return shown;
    },
    async file() {
      const record = await fetchRecord(table.pass);
      if (record.ok) return record.value;
      // The screen puts the cause in brackets, within its own sentence.
      throw new Error(record.problem.message.replace(/\.$/, ''));
    },
  };
}
