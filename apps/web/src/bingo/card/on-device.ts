import { browserStore } from '@parlour/client';
import { Session } from '@parlour/engine';
import type { LinkedCard } from '@parlour/engine/internal/bingo';
import { listNights, nightGame } from '@parlour/engine/internal/night';
import { playedAt } from '@parlour/engine/internal/shared';
import { platform } from '../../play/use-session.ts';
import { tellOfMove } from '../night/windows.ts';
import { isPlayedWith, type CardsNight } from './cards-night.ts';

export async function lookOnDevice(card: LinkedCard): Promise<CardsNight | undefined> {
  const stored = (await listNights(browserStore)).find(({ view }) => isPlayedWith(view, card));
  const session = stored && (await Session.reopen(nightGame, platform, stored.record.id));
  if (!session) return undefined;
  const { snapshot, subscribe, refresh } = session;
  const { id } = stored.record;
  return {
    id,
    client: {
      snapshot,
      subscribe,
      refresh,
      play: (move) => session.play(move).finally(() => tellOfMove(id)),
    },
    at: playedAt(stored.record),
    follow: () => session.follow(),
  };
}
