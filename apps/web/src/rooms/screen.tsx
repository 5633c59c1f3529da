import { isSeatLost, type FoundRoom, type RoomSeat } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { say, t } from '@parlour/messages';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { askBeforeLeaving } from '../ui/ask-before-leaving.ts';
import { Notice } from '../ui/notice.tsx';
import { Connection } from './connection.tsx';
import { screensOf, type SeatProps } from './games.tsx';
import { LoadingRoom } from './late.tsx';
import { NoRoom } from './no-room.tsx';
import { useLinkedPass } from './passes/use-linked-pass.ts';
import { useRoom } from './use-room.ts';
import { recordVisit } from './visits.ts';

const PlainDoor = lazy(async () => ({ default: (await import('./door.tsx')).Door }));
const PassDoor = lazy(async () => ({ default: (await import('./passes/door.tsx')).PassDoor }));
const RoleEnded = lazy(async () => ({ default: (await import('./passes/ended.tsx')).RoleEnded }));

export function RoomScreen({ code }: { code: string }): ReactNode {
  const [found, sit, lookAgain] = useRoom(code, 'player');
  const [pass, dropPass] = useLinkedPass(code);
  const [isAtDoor, setAtDoor] = useState(false);
  if (!found) return <LoadingRoom />;
  if (!found.ok) return <NoRoom problem={found.problem} />;

  function onSeated(seat: RoomSeat): void {
    setAtDoor(false);
    sit(seat);
  }

  function goToDoor(): void {
    setAtDoor(true);
    lookAgain();
  }

  return (
    <>
      <Connection room={found.value.room} />
      <Suspense fallback={<LoadingRoom />}>
        {pass ? (
          <PassDoor
            key={pass.pass}
            {...found.value}
            pass={pass}
            onSeated={onSeated}
            onDone={dropPass}
          />
        ) : (
          <InRoom {...found.value} onSeated={onSeated} onPlay={isAtDoor ? undefined : goToDoor} />
        )}
      </Suspense>
    </>
  );
}

interface InRoomProps extends FoundRoom, Pick<SeatProps, 'onSeated'> {
  /** Leads someone whose role has ended to the door, unless they have asked for that already. */
  onPlay: (() => void) | undefined;
}

function InRoom({ room, seat, moved, onSeated, onPlay }: InRoomProps): ReactNode {
  const { notices } = useSnapshot(room);
  const { Door = PlainDoor } = screensOf(room);
  const ending = moved ?? notices.find(isSeatLost);
  if (ending && onPlay)
    return <RoleEnded room={room} ending={ending} onSeated={onSeated} onPlay={onPlay} />;
  if (ending || !seat) return <Door room={room} onSeated={onSeated} />;
  return <Seated key={room.access.token} seat={seat} onSeated={onSeated} />;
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
