import type { NightView } from '@parlour/engine/internal/night';
import type { RoomGameName, RoomView, ViewOf } from '@parlour/engine/internal/shared';
import type { RoomClient, RoomSeat } from '@parlour/client/internal/rooms';
import { lazy, type ComponentType, type ReactNode } from 'react';
import { RoomPictures } from './bingo/pictures.tsx';
import type { DoorProps } from './door.tsx';

export interface SeatProps<View extends RoomView = RoomView> {
  seat: RoomSeat<View>;
  /** For a player who was removed, and has joined again. */
  onSeated: (seat: RoomSeat) => void;
}

interface Screens<View extends RoomView> {
  /** Lazy, so that a room's page loads no other game. */
  readonly Seat: ComponentType<SeatProps<View>>;
  /** For a door with words of its own. */
  readonly Door?: ComponentType<DoorProps<View>>;
}

const BingoDoor = lazy(async () => ({ default: (await import('./bingo/door.tsx')).BingoDoor }));
const Host = lazy(async () => ({ default: (await import('./bingo/host.tsx')).Host }));
const Guest = lazy(async () => ({ default: (await import('./bingo/guest.tsx')).Guest }));
const Helper = lazy(async () => ({ default: (await import('./bingo/helpers/helper.tsx')).Helper }));

function BingoSeat(props: SeatProps<NightView>): ReactNode {
  const { seat, view } = props.seat.snapshot();
  const { room } = props.seat;
  return (
    <RoomPictures room={room}>
      {seat === 0 ? (
        <Host room={room} />
      ) : view.helper ? (
        <Helper room={room} />
      ) : (
        <Guest {...props} />
      )}
    </RoomPictures>
  );
}

const SCREENS: { readonly [Name in RoomGameName]: Screens<ViewOf<Name>> } = {
  bingo: { Seat: BingoSeat, Door: BingoDoor },
  duel: {
    Seat: lazy(async () => ({ default: (await import('./duel/match.tsx')).Match })),
    Door: lazy(async () => ({ default: (await import('./duel/door.tsx')).DuelDoor })),
  },
};

export function screensOf({ game }: RoomClient): Screens<RoomView> {
  return SCREENS[game] as Screens<RoomView>;
}
