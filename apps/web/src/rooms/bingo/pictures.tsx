import { pathOf, type RoomClient } from '@parlour/client/internal/rooms';
import { useCallback, type ReactNode } from 'react';
import { PictureSource } from '../../bingo/picture-source.ts';

interface RoomPicturesProps {
  room: RoomClient;
  children: ReactNode;
}

/** Lets whatever draws a deck fetch the host's own pictures from the room. */
export function RoomPictures({ room: { access }, children }: RoomPicturesProps): ReactNode {
  const addressOf = useCallback((id: string) => pathOf(access, `/pictures/${id}`), [access]);
  return <PictureSource value={addressOf}>{children}</PictureSource>;
}
