'use client';

import type { AnyRoomTable, Pocket, RoomTable } from '@parlour/client/internal/rooms';
import type { RoomGameName } from '@parlour/engine/internal/shared';
import { lazy, useEffect, useState, type ReactNode } from 'react';
import { InBrowser, Loading } from '../play/in-browser.tsx';
import { Notice } from '../ui/notice.tsx';
import { Connection } from './connection.tsx';
import { BingoDoor, DuelDoor } from './door.tsx';
import { NoRoom } from './no-room.tsx';
import { keepPocket } from './pockets.ts';
import { useRoom, useTable } from './use-room.ts';
import { recordVisit } from './visits.ts';

const Host = lazy(async () => ({ default: (await import('./bingo/host.tsx')).Host }));
const Guest = lazy(async () => ({ default: (await import('./bingo/guest.tsx')).Guest }));
const Match = lazy(async () => ({ default: (await import('./duel/match.tsx')).Match }));
const Watching = lazy(async () => ({ default: (await import('./duel/watching.tsx')).Watching }));

/** A room, as whoever this browser is there: its host, a player, or someone at the door. */
export function RoomScreen({ code }: { code: string }): ReactNode {
  const [room, reopen] = useRoom(code, 'player');
  if (!room) return <Loading />;
  if (!room.ok) return <NoRoom problem={room.problem} />;
  const { table, pocket } = room.value;
  return (
    <>
      <Connection table={table} />
      <InBrowser>
        {pocket ? (
          <Seated key={pocket.token} table={table} found={pocket} onSeated={reopen} />
        ) : table.game === 'bingo' ? (
          <BingoDoor table={table} onSeated={reopen} />
        ) : (
          <DuelDoor table={table} onSeated={reopen} whenFull={<Watching table={table} />} />
        )}
      </InBrowser>
    </>
  );
}

interface SeatedProps {
  table: AnyRoomTable;
  found: Pocket;
  /** For a guest who was removed, and has joined again. */
  onSeated: () => void;
}

function Seated({ table, found, onSeated }: SeatedProps): ReactNode {
  const { game, pass } = table;
  const { code } = pass;
  const { view, seat } = useTable(table as RoomTable<RoomGameName>);
  const [pocket, change] = useState(found);
  const [isSaved, setSaved] = useState(true);
  const { closed } = view;
  const isHost = seat === 0;
  const title =
    'title' in view
      ? view.title
      : view.hasOpponent
        ? `Duel with ${view.sides[1 - seat!]!.name}`
        : 'Duel, waiting for a friend';

  useEffect(() => void keepPocket(code, pocket).then(setSaved), [code, pocket]);
  useEffect(
    () => recordVisit({ code, game, title, isHost, closed }),
    [code, game, title, isHost, closed],
  );

  return (
    <>
      {!isSaved && (
        <Notice>This browser is not saving. Keep this page open: a reload loses your seat.</Notice>
      )}
      {table.game === 'duel' ? (
        <Match {...{ table, pocket, change }} />
      ) : isHost ? (
        <Host table={table} />
      ) : (
        <Guest {...{ table, pocket, change, onSeated }} />
      )}
    </>
  );
}
