import { browserStore } from '@parlour/client';
import { Session, type Platform, type Result, type Wish } from '@parlour/engine';
import { fitsWish, type OpaqueGame } from '@parlour/engine/internal/shared';
import { useEffect, useState } from 'react';
import { drafts } from '../shell/drafts.ts';

export const platform: Platform = { store: browserStore, now: () => new Date().toISOString() };

/** One of several ways into a game, each of which resumes only its own kind of round. */
export interface Door<Config> {
  /** What the round that it showed last is noted under. */
  readonly name: string;
  readonly holds: (config: Config) => boolean;
  /** What it starts when it has nothing to resume. */
  readonly usual: Config;
}

/**
 * Opens the wished game, and keeps it in step with other tabs. While it opens, the game before it
 * stays, unless that is over: a second press on "Play again" would skip a round.
 */
export function useSession<Config, View>(
  game: OpaqueGame<Config, View>,
  wish: Result<Wish<Config>>,
  door?: Door<Config>,
): Session<Config, View> | undefined {
  const [latest, setLatest] = useState<{ wish: object; session: Session<Config, View> }>();
  useEffect(() => {
    if (!wish.ok) return;
    let isWanted = true;
    void openLastShown(game, wish.value, door).then((session) => {
      if (!isWanted) return;
      noteShown(door?.name ?? game.id, session.snapshot().record.id);
      setLatest({ wish, session });
    });
    return () => {
      isWanted = false;
    };
  }, [game, wish, door]);
  useEffect(() => latest?.session.follow(), [latest]);
  return latest?.wish === wish || !latest?.session.snapshot().over ? latest?.session : undefined;
}

/** Prefers the game that this tab, or else this browser, showed last: a result stays until it is left. */
async function openLastShown<Config, View>(
  game: OpaqueGame<Config, View>,
  wish: Wish<Config>,
  door: Door<Config> | undefined,
): Promise<Session<Config, View>> {
  const name = door?.name ?? game.id;
  const shown = inTabStorage((storage) => storage.getItem(`parlour/${name}`));
  const id = shown ?? (drafts.get(`${name}/shown`) as string | undefined);
  const last = id === undefined ? undefined : await Session.reopen(game, platform, id);
  const isResult = last?.snapshot().over && fitsWish(last.snapshot().record, wish);
  const session = isResult ? last : await Session.open(game, platform, { ...wish, id });
  if (!door || door.holds(session.snapshot().record.config)) return session;
  return Session.open(game, platform, { config: door.usual });
}

function noteShown(name: string, id: string): void {
  inTabStorage((storage) => storage.setItem(`parlour/${name}`, id));
  drafts.set(`${name}/shown`, id);
}

/** A browser that blocks storage throws on any use. The session's own notice tells the player. */
function inTabStorage<Value>(action: (storage: Storage) => Value): Value | undefined {
  try {
    return action(sessionStorage);
  } catch {
    return undefined;
  }
}
