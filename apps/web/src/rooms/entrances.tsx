// The ways into rooms from pages that work offline. The rooms' own code loads only when asked for.
import type { Session } from '@parlour/engine';
import type { NightConfig, NightView } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import { lazy, type ComponentType, type ReactNode } from 'react';
import { IS_STATIC_HOST } from '../shell/site.ts';
import { Notice } from '../ui/notice.tsx';
import { Panel, Remark } from '../ui/panel.tsx';
import { LazyFold } from './lazy-fold.tsx';
import { NO_ROOMS, NO_SERVER } from './no-server.ts';

function NoRooms(): ReactNode {
  return <Remark>{NO_ROOMS}</Remark>;
}

export function RoomsPanel({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return <Panel title={title}>{IS_STATIC_HOST ? <NoRooms /> : children}</Panel>;
}

/** Loads a component lazily. Without a service worker, that fails while the server is down. */
export function fromServer<Props>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  if (IS_STATIC_HOST) return NoRooms;
  const Missing = (): ReactNode => <Notice>{NO_SERVER}</Notice>;
  return lazy(async () => ({ default: await load().catch(() => Missing) }));
}

export const OpenRoom = fromServer<object>(async () => (await import('./bingo/open.tsx')).OpenRoom);

const MoveToRoom = fromServer(
  async () => (await import('./bingo/moving/move-to-room.tsx')).MoveToRoom,
);

/** On the desk of a night without phones, where a room's desk has its guests and helpers. */
export function RoomOffer({ night }: { night: Session<NightConfig, NightView> }): ReactNode {
  return (
    <LazyFold title={t('web.moving.room.title')} value={t('web.moving.room.value')}>
      <MoveToRoom night={night} />
    </LazyFold>
  );
}
