'use client';

import { useSnapshot } from '@parlour/client/react';
import { say, t } from '@parlour/messages';
import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { askBeforeLeaving } from '../ui/ask-before-leaving.ts';
import { Notice } from '../ui/notice.tsx';
import { Connection } from './connection.tsx';
import { screensOf, type SeatProps } from './games.tsx';
import { LoadingRoom } from './late.tsx';
import { NoRoom } from './no-room.tsx';
import { useRoom } from './use-room.ts';
import { recordVisit } from './visits.ts';

const PlainDoor = lazy(async () => ({ default: (await import('./door.tsx')).Door }));

export function RoomScreen({ code }: { code: string }): ReactNode {
  const [found, onSeated] = useRoom(code, 'player');
  if (!found) return <LoadingRoom />;
  if (!found.ok) return <NoRoom problem={found.problem} />;
  const { room, seat } = found.value;
  const { Door = PlainDoor } = screensOf(room);
  return (
    <>
      <Connection room={room} />
      <Suspense fallback={<LoadingRoom />}>
        {seat ? (
          <Seated key={room.access.token} seat={seat} onSeated={onSeated} />
        ) : (
          <Door room={room} onSeated={onSeated} />
        )}
      </Suspense>
    </>
  );
}

function Seated({ seat, onSeated }: SeatProps): ReactNode {
  const { over: closed, seat: number, isSaved } = useSnapshot(seat);
  const { game, title, name = say(title), access } = seat.room;
  const { Seat } = screensOf(seat.room);
  const stake = number === 0 ? 'room' : 'seat';
  const isAtRisk = !isSaved && !closed;
  useEffect(
    () => (isAtRisk ? askBeforeLeaving(t('web.room.not-saved', { stake })) : undefined),
    [isAtRisk, stake],
  );
  useEffect(
    () => recordVisit({ code: access.code, game, name, isHost: number === 0, closed }),
    [access, game, name, number, closed],
  );
  return (
    <>
      {isAtRisk && <Notice>{t('web.room.not-saving', { stake })}</Notice>}
      <Seat seat={seat} onSeated={onSeated} />
    </>
  );
}
