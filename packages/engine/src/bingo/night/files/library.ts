import { phrase, type Words } from '@parlour/messages';
import { parseRecord } from '../../../record.ts';
import { folderOf } from '../../../saves.ts';
import { oldestFirst, readShelf, type Shelved } from '../../../shelf.ts';
import type { Entry, Store } from '../../../store.ts';
import { printable } from '../../../words.ts';
import type { NightConfig } from '../config.ts';
import { nightGame } from '../game.ts';
import type { NightView } from '../view.ts';
import { nameGame } from '../words.ts';

export type StoredNight = Shelved<NightConfig, NightView>;

/** Every stored night, newest first. */
export async function listNights(store: Store): Promise<StoredNight[]> {
  const shelves = await Promise.all([
    readShelf(nightGame, store, 'playing'),
    readShelf(nightGame, store, 'finished'),
  ]);
  return shelves
    .flatMap(({ games }) => games)
    .sort(oldestFirst)
    .reverse();
}

/** A sentence for each stored night that {@link listNights} leaves out because it cannot be read. */
export async function describeUnreadable(store: Store): Promise<Words[]> {
  return (await entriesOf(store)).flatMap(({ key, text }) => {
    const night = parseRecord(nightGame, text);
    const place = printable(store.locate(key));
    return night.ok ? [] : phrase('night.unreadable', { cause: night.problem, place });
  });
}

/** How far a stored night has come: "Game 2 of 3 · 90-ball · 40 calls", or "Closed · 3 games". */
export function describeProgress(view: NightView): Words {
  if (view.closed) return phrase('night.progress.closed', { count: view.game });
  return view.noCaller
    ? nameGame(view)
    : phrase('night.progress.open', { game: nameGame(view), count: view.called.length });
}

/** What is stored for every night, readable or not. */
export async function entriesOf(store: Store): Promise<Entry[]> {
  const shelves = (['playing', 'finished', 'aside'] as const).map((shelf) =>
    store.list(folderOf(nightGame, shelf)),
  );
  return (await Promise.all(shelves)).flat();
}
