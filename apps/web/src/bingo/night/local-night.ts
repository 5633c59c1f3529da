import { Session } from '@parlour/engine';
import {
  exportNight,
  nightGame,
  type NightConfig,
  type NightView,
} from '@parlour/engine/internal/night';
import { freshSeed } from '@parlour/rng/seed';
import { platform } from '../../play/use-session.ts';
import { openChannel, type Channel } from './channel.ts';
import type { HostsTable } from './table.ts';

const JUDGES_A_CARD = /^(claim|show) /;

/** A night that is kept in this browser. */
export interface LocalNight extends HostsTable {
  readonly id: string;
  /** Keeps the projector and any other host's window in step, until the returned function is called. */
  readonly connect: () => () => void;
}

/** Starts a night. It can be played even if it cannot be saved. */
export async function startNight(config: NightConfig): Promise<LocalNight> {
  return localNight(await Session.open(nightGame, platform, { config, fresh: true }));
}

/** Opens a stored night, if it is there. */
export async function reopenNight(id: string): Promise<LocalNight | undefined> {
  const session = await Session.reopen(nightGame, platform, id);
  return session && localNight(session);
}

function localNight(session: Session<NightConfig, NightView>): LocalNight {
  const { id } = session.snapshot().record;
  const host = freshSeed();
  let channel: Channel | undefined;
  const tell = (): void => channel?.send({ kind: 'view', host, view: session.viewFor('audience') });
  return {
    id,
    projector: `/bingo/night/projector?id=${id}`,
    snapshot: session.snapshot,
    subscribe: session.subscribe,
    play(move) {
      // A tab that slept has missed its signals. Only a card is judged on balls that it never showed.
      if (JUDGES_A_CARD.test(move)) void session.refresh();
      return session.play(move).finally(tell);
    },
    file: () => session.refresh().then(() => exportNight(session.snapshot().record)),
    connect() {
      channel = openChannel(id, (signal) => {
        if (signal.kind === 'view') void session.refresh();
        else if (signal.kind === 'ask') void session.refresh().then(tell);
        else if (signal.host === host) dispatchEvent(new KeyboardEvent('keydown', signal));
      });
      void session.refresh().then(tell);
      const { send, close } = channel;
      // The projector's keys go to the host that spoke last, so one that remains must speak.
      const handOver = (): void => send({ kind: 'ask' });
      const catchUp = (): void => void session.refresh();
      addEventListener('pagehide', handOver);
      addEventListener('focus', catchUp);
      return () => {
        removeEventListener('pagehide', handOver);
        removeEventListener('focus', catchUp);
        handOver();
        close();
      };
    },
  };
}
