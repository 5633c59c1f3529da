import { Session, type Platform, type Result, type Wish } from '@parlour/engine';
import type { OpaqueGame } from '@parlour/engine/internal/shared';
import { useEffect, useState } from 'react';
import { browserStore } from '@parlour/client';

export const platform: Platform = { store: browserStore, now: () => new Date().toISOString() };

/**
 * Opens the wished game, preferring the one that this tab played last. While it opens, the game
 * before it stays, unless that is over: a second press on "Play again" would skip a round.
 */
export function useSession<Config, View>(
  game: OpaqueGame<Config, View>,
  wish: Result<Wish<Config>>,
): Session<Config, View> | undefined {
  const [latest, setLatest] = useState<{ wish: object; session: Session<Config, View> }>();
  useEffect(() => {
    if (!wish.ok) return;
    let isWanted = true;
    const key = `parlour/${game.id}`;
    const id = inTabStorage((storage) => storage.getItem(key)) ?? undefined;
    void Session.open(game, platform, { ...wish.value, id }).then((opened) => {
      if (!isWanted) return;
      inTabStorage((storage) => storage.setItem(key, opened.snapshot().record.id));
      setLatest({ wish, session: opened });
    });
    return () => {
      isWanted = false;
    };
  }, [game, wish]);
  return latest?.wish === wish || !latest?.session.snapshot().over ? latest?.session : undefined;
}

/** A browser that blocks storage throws on any use. The session's own notice tells the player. */
function inTabStorage<Value>(action: (storage: Storage) => Value): Value | undefined {
  try {
    return action(sessionStorage);
  } catch {
    return undefined;
  }
}
