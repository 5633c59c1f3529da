import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RoomScreen } from '../../../rooms/screen.tsx';

/** The page's title. A room is for those who were given its code, not for search engines. */
export const metadata: Metadata = { title: 'Room', robots: { index: false } };

/** `/room/CODE`: a room, for its host, its guests and both sides of a duel. */
export default async function RoomPage(props: {
  params: Promise<{ code: string }>;
}): Promise<ReactNode> {
  const { code } = await props.params;
  return <RoomScreen key={code} code={code} />;
}
