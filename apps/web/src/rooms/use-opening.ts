import type { Problem } from '@parlour/engine';
import type { RoomGameName } from '@parlour/engine/internal/shared';
import { ask, postMove, UNREACHABLE } from '@parlour/client/internal/rooms';
import { say, t } from '@parlour/messages';
import { useEffect, useState } from 'react';
import { openPage } from '../shell/address.ts';
import { NO_SERVER } from './no-server.ts';
import { RETRY_MS, seats } from './seats.ts';
import { useIsShown } from './use-is-shown.ts';

interface Opening {
  readonly isBusy: boolean;
  readonly problem: string | undefined;
  readonly dismiss: () => void;
  readonly open: (config: object, onOpened?: () => void) => void;
}

const BACK: Problem = { code: 'back', message: t('web.room.server-back') };

/** Opens a room, keeps its first seat in this browser, makes any first move, and goes there. */
export function useOpening(game: RoomGameName, move?: string): Opening {
  const isShown = useIsShown();
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem>();

  // Opening is not tried again unasked, since each try that arrives makes a room.
  useEffect(() => {
    if (problem?.code !== UNREACHABLE) return;
    const timer = setTimeout(() => {
      void ask({ origin: location.origin }, '/api/health').then(({ ok }) =>
        setProblem((shown) => (shown !== problem ? shown : ok ? BACK : { ...problem })),
      );
    }, RETRY_MS);
    return () => clearTimeout(timer);
  }, [problem]);

  async function open(config: object, onOpened?: () => void): Promise<void> {
    setBusy(true);
    setProblem(undefined);
    const access = await seats.create({ origin: location.origin }, game, config);
    if (!access.ok) {
      setBusy(false);
      return setProblem(access.problem);
    }
    // If this fails the room is open all the same, and its page shows how it stands.
    if (move) await postMove(access.value, move);
    if (!isShown()) return;
    openPage(`/room/${access.value.code}`);
    onOpened?.();
  }

  return {
    isBusy,
    problem: problem?.code === UNREACHABLE ? NO_SERVER : problem && say(problem),
    dismiss: () => setProblem(undefined),
    open: (config, onOpened) => void (isBusy || open(config, onOpened)),
  };
}
