import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RoomProjector } from '../../../../rooms/bingo/projector.tsx';

/** The page's title. */
export const metadata: Metadata = { title: 'Projector', robots: { index: false } };

/** `/room/CODE/projector`: a Bingo room for the whole hall, on any device. */
export default async function ProjectorPage(props: {
  params: Promise<{ code: string }>;
}): Promise<ReactNode> {
  const { code } = await props.params;
  return <RoomProjector key={code} code={code} />;
}
