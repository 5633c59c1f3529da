'use client';

import { counted } from '@parlour/engine/internal/shared';
import type { RoomTable } from '@parlour/client/internal/rooms';
import type { ReactNode } from 'react';
import { Display } from '../../bingo/night/projector/display.tsx';
import { Loading } from '../../play/in-browser.tsx';
import { Connection } from '../connection.tsx';
import { doorOf } from '../join-link.tsx';
import { NoRoom } from '../no-room.tsx';
import { QrCode } from '../qr-code.tsx';
import { useRoom, useTable } from '../use-room.ts';
import { useSendClicks } from './clicker.ts';
import styles from './projector.module.css';

const NOT_BINGO = { code: 'not-bingo', message: 'This room holds a duel, which has no projector.' };

/** A Bingo room for the whole hall. It sends no token, so it knows only what every guest does. */
export function RoomProjector({ code }: { code: string }): ReactNode {
  const [room] = useRoom(code, 'audience');
  useSendClicks();
  if (!room) return <Loading />;
  if (!room.ok) return <NoRoom problem={room.problem} />;
  const { table } = room.value;
  return table.game === 'bingo' ? <Wall table={table} /> : <NoRoom problem={NOT_BINGO} />;
}

function Wall({ table }: { table: RoomTable<'bingo'> }): ReactNode {
  const { view } = useTable(table);
  const isCalling = view.status !== 'ready' && view.status !== 'ended';
  const join = (
    <div className={styles.join} data-small={isCalling || undefined}>
      <QrCode link={table.link} />
      <p>{doorOf(table.link)}</p>
      <strong>{table.pass.code}</strong>
      {!isCalling && (
        <p>{view.players > 0 ? `${counted(view.players, 'guest')} in` : 'Scan to play'}</p>
      )}
    </div>
  );
  return (
    <>
      <Display view={view} join={view.locked ? undefined : join} />
      <Connection table={table} />
    </>
  );
}
