'use client';

import { useSearchParams } from 'next/navigation';
import { lazy, useEffect, useState, type ReactNode } from 'react';
import { OpenRoom } from '../../rooms/entrances.tsx';
import { Loading } from '../../ui/loading.tsx';
import { reopenNight, startNight } from './local-night.ts';
import type { HostedNight } from './windows.ts';

const Missing = lazy(async () => ({ default: (await import('./missing.tsx')).Missing }));
const Lobby = lazy(async () => ({ default: (await import('./lobby.tsx')).Lobby }));
const HostScreen = lazy(async () => ({ default: (await import('./host/screen.tsx')).HostScreen }));

export function NightScreen(): ReactNode {
  const query = useSearchParams();
  const id = query.get('id');
  // A new night is handed on, not read back, so that it can be played where saving fails.
  const [started, setStarted] = useState<HostedNight>();
  if (query.has('room')) return <OpenRoom />;
  if (id !== null) {
    return started?.id === id ? (
      <HostScreen key={id} hosted={started} />
    ) : (
      <StoredNight key={id} id={id} />
    );
  }
  return (
    <Lobby
      onOpen={goTo}
      onStart={async (config) => {
        const night = await startNight(config);
        setStarted(night);
        goTo(night.id);
      }}
    />
  );
}

function goTo(id: string): void {
  history.pushState(null, '', `?id=${id}`);
  scrollTo({ top: 0 });
}

function StoredNight({ id }: { id: string }): ReactNode {
  const [found, setFound] = useState<{ night: HostedNight | undefined }>();
  useEffect(() => void reopenNight(id).then((night) => setFound({ night })), [id]);
  if (!found) return <Loading />;
  if (found.night) return <HostScreen hosted={found.night} />;
  return <Missing />;
}
