import { isLoopback, type RoomClient, type RoomSeat } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { t } from '@parlour/messages';
import { Text } from 'ink';
import { useEffect, type ComponentProps, type ReactElement } from 'react';
import { sayOnLeaving } from '../screen/farewell.ts';
import { Screen } from '../screen/Screen.tsx';
import { Accent } from '../screen/text.tsx';
import { COLOUR } from '../screen/theme.ts';
import { farewellOf, seats, unsavedWarning } from '../storage/seats.ts';
import { ConnectionBar, connectionKeys } from './ConnectionBar.tsx';
import { unlessLate } from './delivery.ts';

type ScreenProps = ComponentProps<typeof Screen>;
type Props = Omit<ScreenProps, 'notices'> & { readonly seat: RoomSeat };

/** A seat's screen, which says how to come back, or that the seat cannot be saved. */
export function RoomScreen({ seat, ...screen }: Props): ReactElement {
  useSnapshot(seat);
  const { code } = seat.room.access;
  const warning = unsavedWarning(seat);
  const farewell = farewellOf(seat);
  useEffect(() => sayOnLeaving(`room/${code}`, farewell), [code, farewell]);
  useEffect(() => {
    // Another terminal may have marked cards or taken notes while another screen was open here.
    void seat.sync();
    return seats.follow({ room: seat.room, seat }, () => {});
  }, [seat]);
  const notices = warning ? [{ code: 'unsaved', message: warning }] : [];
  return <ConnectedScreen {...screen} room={seat.room} notices={notices} />;
}

/** A `Screen` that keeps its room connected, and whose keys work while the server is away. */
export function ConnectedScreen(props: ScreenProps & { room: RoomClient }): ReactElement {
  const { room, status, bindings, children, ...screen } = props;
  useSnapshot(room);
  useEffect(() => {
    room.connect();
    return () => room.disconnect();
  }, [room]);
  const name = t('terminal.room.named', { code: room.access.code });
  const keys = bindings.map(
    (binding) =>
      binding && { ...binding, run: (key: string) => unlessLate(room, binding.run(key)) },
  );
  return (
    <Screen
      {...screen}
      status={status ? `${status} · ${name}` : name}
      bindings={[...connectionKeys(room), ...keys]}
    >
      <ConnectionBar room={room}>{children}</ConnectionBar>
    </Screen>
  );
}

/** The room's link, while a seat is free. It follows other text. */
export function Invitation({ seat: { room } }: Pick<Props, 'seat'>): ReactElement | null {
  if (!room.hasFreeSeat) return null;
  return (
    <Text>
      {`\n\n${t('terminal.room.send-link')}\n`}
      <Accent>{room.link}</Accent>
      {isLoopback(room.link) && (
        <Text color={COLOUR.muted}>{`\n${t('terminal.room.loopback')}`}</Text>
      )}
    </Text>
  );
}
