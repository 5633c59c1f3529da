import { counted } from '@parlour/engine/words';
import { fetchRecord } from '@parlour/rooms/client/api';
import type { RoomTable } from '@parlour/rooms/client/table';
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

/** The connection has its own band. The calling screen needs a notice to stop its timer. */
const HELD = [{ code: 'held', message: 'No ball is called until the connection is back.' }];

/** The night's own calling screen, with the room's door and its guests. */
export function Host({ table }: { table: RoomTable<'bingo'> }): ReactNode {
  const { players, locked, closed } = useTable(table).view;
  const hosted = useMemo(() => hostsTable(table), [table]);
  useHearClicks();
  const extra = (
    <div className={columns.columns}>
      <Admission table={table} />
      <GuestList table={table} />
    </div>
  );
  return (
    <>
      {!closed && (
        <p className={styles.strip}>
          <span>
            {locked ? 'Locked:' : `Join at ${doorOf(table.link)} with`}{' '}
            <code>{table.pass.code}</code>
          </span>
          <strong>{counted(players, 'guest')}</strong>
        </p>
      )}
      <HostScreen table={hosted} extra={extra} />
    </>
  );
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
