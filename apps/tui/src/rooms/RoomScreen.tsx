import { isLoopback, type RoomSeat } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { Text } from 'ink';
import { useEffect, type ComponentProps, type ReactElement } from 'react';
import { ConnectionBar } from '../screen/ConnectionBar.tsx';
import { sayOnLeaving } from '../screen/farewell.ts';
import { Screen } from '../screen/Screen.tsx';
import { Accent } from '../screen/text.tsx';
import { COLOUR } from '../screen/theme.ts';
import { farewellOf, unsavedWarning } from '../storage/seats.ts';

type Props = Omit<ComponentProps<typeof Screen>, 'notices'> & { readonly seat: RoomSeat };

/** A `Screen` that keeps its room connected, and says when that or saving the seat fails. */
export function RoomScreen({ seat, status, children, ...screen }: Props): ReactElement {
  const { notices } = useSnapshot(seat);
  const { room } = seat;
  const name = `room ${room.pass.code}`;
  const warning = unsavedWarning(seat);
  const farewell = farewellOf(seat);
  useEffect(() => {
    room.connect();
    return () => room.disconnect();
  }, [room]);
  useEffect(() => sayOnLeaving(name, farewell), [name, farewell]);
  return (
    <Screen
      {...screen}
      status={status ? `${status} · ${name}` : name}
      notices={warning ? [{ code: 'unsaved', message: warning }] : []}
    >
      <ConnectionBar notices={notices}>{children}</ConnectionBar>
    </Screen>
  );
}

/** The room's link, while a seat is free. It follows other text. */
export function Invitation({ seat: { room } }: Pick<Props, 'seat'>): ReactElement | null {
  if (!room.hasFreeSeat) return null;
  return (
    <Text>
      {'\n\nSend your opponent this link:\n'}
      <Accent>{room.link}</Accent>
      {isLoopback(room.link) && (
        <Text color={COLOUR.muted}>{'\nOnly this computer can open it.'}</Text>
      )}
    </Text>
  );
}
