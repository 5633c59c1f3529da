import type { NightView } from '@parlour/engine/internal/night';
import type { RoomClient } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import type { ReactNode } from 'react';
import { Post } from '../../../bingo/night/floor/post.tsx';
import { Till } from '../../../bingo/night/takings/till.tsx';

export function Seller({ room }: { room: RoomClient<NightView> }): ReactNode {
  const { view } = useSnapshot(room);
  return (
    <Post view={view}>
      <Till view={view} play={room.play} place={`bingo-night/${room.access.code}`} />
    </Post>
  );
}
