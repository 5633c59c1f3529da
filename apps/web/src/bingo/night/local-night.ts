import { nightOnDevice } from '@parlour/client/internal/night';
import { Session } from '@parlour/engine';
import { nightGame, type NightConfig, type NightView } from '@parlour/engine/internal/night';
import { platform } from '../../play/use-session.ts';
import type { HostedNight } from './windows.ts';

/** Starts a night. It can be played even if it cannot be saved. */
export async function startNight(config: NightConfig): Promise<HostedNight> {
  return hosted(await Session.open(nightGame, platform, { config, fresh: true }));
}

export async function reopenNight(id: string): Promise<HostedNight | undefined> {
  const session = await Session.reopen(nightGame, platform, id);
  return session && hosted(session);
}

function hosted(session: Session<NightConfig, NightView>): HostedNight {
  const { id } = session.snapshot().record;
  const ownMoves = new EventTarget();
  return {
    ...nightOnDevice(session),
    play: (move) => session.play(move).finally(() => ownMoves.dispatchEvent(new Event('move'))),
    ownMoves,
    id,
    projector: `/bingo/night/projector?id=${id}`,
    audience: () => session.viewFor('audience'),
  };
}
