import { phrase, type Words } from '@parlour/messages';
import { deriveSeed } from '@parlour/rng/stream';
import { formatRecord, parseRecord, type GameRecord } from '../../../record.ts';
import { folderOf } from '../../../saves.ts';
import { oldestFirst, readShelf, type Shelved } from '../../../shelf.ts';
import type { Entry, Store } from '../../../store.ts';
import { printable } from '../../../words.ts';
import type { NightConfig } from '../config.ts';
import { nightGame } from '../game.ts';
import type { NightView } from '../view.ts';
import { nameGame } from '../words.ts';

export type StoredNight = Shelved<NightConfig, NightView>;

/** Where a deleted night's record is kept. No other record has that key, so none replaces it. */
export function keyOfDeleted(record: GameRecord): string {
  return `${nightGame.id}/deleted/${record.id}-${deriveSeed(formatRecord(record), 'id').slice(0, 6)}`;
}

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
  return view.closed
    ? phrase('night.progress.closed', { count: view.game })
    : phrase('night.progress.open', { game: nameGame(view), count: view.called.length });
}

/**
 * Deletes a night and gives its record, or nothing if it is not there. It only moves, so it needs no
 * free space: the record stays under {@link keyOfDeleted}, for `importNight` to bring back.
 */
export async function deleteNight(
  store: Store,
  id: string,
): Promise<GameRecord<NightConfig> | undefined> {
  // A file-syncing tool leaves copies under other names. All are kept, and the longest is given.
  const copies = (await entriesOf(store))
    .flatMap(({ key, text }) => {
      const night = parseRecord(nightGame, text);
      return night.ok && night.value.record.id === id ? { key, record: night.value.record } : [];
    })
    .sort((one, other) => one.record.moves.length - other.record.moves.length);
  for (const { key, record } of copies) await store.move(key, keyOfDeleted(record));
  return copies.at(-1)?.record;
}

async function entriesOf(store: Store): Promise<Entry[]> {
  const shelves = (['playing', 'finished', 'aside'] as const).map((shelf) =>
    store.list(folderOf(nightGame, shelf)),
  );
  return (await Promise.all(shelves)).flat();
}
