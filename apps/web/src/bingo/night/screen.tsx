import { nightOnDevice } from '@parlour/client/internal/night';
import { Session } from '@parlour/engine';
import { nightGame, type NightConfig, type NightView } from '@parlour/engine/internal/night';
import { lazy, useEffect, useState, type ReactNode } from 'react';
import { platform } from '../../play/use-session.ts';
import { OpenRoom, RoomOffer } from '../../rooms/entrances.tsx';
import { replaceQuery, useQuery } from '../../shell/address.ts';
import { Loading } from '../../ui/loading.tsx';
import { goTo } from './go-to.ts';
import type { HostedNight } from './windows.ts';

const Missing = lazy(async () => ({ default: (await import('./missing.tsx')).Missing }));
const Lobby = lazy(async () => ({ default: (await import('./lobby.tsx')).Lobby }));
const HostScreen = lazy(async () => ({ default: (await import('./host/screen.tsx')).HostScreen }));

interface OwnNight extends HostedNight {
  readonly session: Session<NightConfig, NightView>;
}

export function NightScreen(): ReactNode {
  const query = useQuery();
  const id = query.get('id');
  // A new night is handed on, not read back, so that it can be played where saving fails.
  const [started, setStarted] = useState<OwnNight>();
  if (query.has('room')) return <OpenRoom />;
  if (id !== null) {
    return started?.id === id ? (
      <OwnDesk key={id} night={started} />
    ) : (
      <StoredNight key={id} id={id} />
    );
  }
  return (
    <Lobby
      isPlanning={query.has('plan')}
      onStart={async (config) => {
        const night = await startNight(config);
        setStarted(night);
        // Back leads to the lobby, not to a plan that has become this night.
        if (query.has('plan')) replaceQuery('');
        goTo(`id=${night.id}`);
      }}
    />
  );
}

function StoredNight({ id }: { id: string }): ReactNode {
  const [found, setFound] = useState<{ night: OwnNight | undefined }>();
  useEffect(() => void reopenNight(id).then((night) => setFound({ night })), [id]);
  if (!found) return <Loading />;
  if (found.night) return <OwnDesk night={found.night} />;
  return <Missing id={id} />;
}

function OwnDesk({ night }: { night: OwnNight }): ReactNode {
  return <HostScreen hosted={night} extra={<RoomOffer night={night.session} />} />;
}

/** Starts a night. It can be played even if it cannot be saved. */
async function startNight(config: NightConfig): Promise<OwnNight> {
  return hosted(await Session.open(nightGame, platform, { config, fresh: true }));
}

async function reopenNight(id: string): Promise<OwnNight | undefined> {
  const session = await Session.reopen(nightGame, platform, id);
  return session && hosted(session);
}

function hosted(session: Session<NightConfig, NightView>): OwnNight {
  const { id } = session.snapshot().record;
  const ownMoves = new EventTarget();
  return {
    ...nightOnDevice(session),
    play: (move) => session.play(move).finally(() => ownMoves.dispatchEvent(new Event('move'))),
    ownMoves,
    session,
    id,
    projector: `/bingo/night/projector?id=${id}`,
    audience: () => session.viewFor('audience'),
  };
}
