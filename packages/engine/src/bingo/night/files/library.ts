import { deriveSeed } from '@parlour/rng/stream';
import {
  continues,
  formatRecord,
  parseRecord,
  renamed,
  replay,
  type GameRecord,
} from '../../../record.ts';
import { fail, ok, unwrap, type Result } from '../../../result.ts';
import { folderOf, saveKey } from '../../../saves.ts';
import { oldestFirst, readShelf, type Shelved } from '../../../shelf.ts';
import type { Entry, Store } from '../../../store.ts';
import { counted, printable } from '../../../words.ts';
import { auditNight } from '../fairness/audit.ts';
import type { NightConfig } from '../config.ts';
import { parseNightFile } from './file.ts';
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
export async function describeUnreadable(store: Store): Promise<string[]> {
  return (await entriesOf(store)).flatMap(({ key, text }) => {
    const night = parseRecord(nightGame, text);
    const place = printable(store.locate(key));
    return night.ok
      ? []
      : `A saved night cannot be opened. ${night.problem.message} It is kept in ${place}.`;
  });
}

/** How far a stored night has come: "Game 2 of 3 · 90-ball · 40 calls", or "Closed · 3 games". */
export function describeProgress(view: NightView): string {
  return view.closed
    ? `Closed · ${counted(view.game, 'game')}`
    : `${nameGame(view)} · ${counted(view.called.length, 'call')}`;
}

/**
 * Stores the night in a file or a bare record, and gives the id to reopen it by. A copy that is here
 * already is brought up to date or left ahead; one that went another way is kept beside it. A file
 * that fails the audit is refused.
 */
export async function importNight(store: Store, text: string): Promise<Result<string>> {
  const file = parseNightFile(text);
  if (!file.ok && file.problem.code !== 'not-a-night') return file;
  const replayed = file.ok ? replay(nightGame, file.value.record) : parseRecord(nightGame, text);
  if (!replayed.ok) {
    const { code, message } = replayed.problem;
    return file.ok ? fail(code, `The night cannot be opened. ${message}`) : file;
  }
  const audit = file.ok ? unwrap(auditNight(text)) : undefined;
  const [fault] = audit ? [audit, ...audit.games].flatMap(({ faults }) => faults) : [];
  if (fault) return fail('altered', `This file fails the audit, so it was not opened. ${fault}`);
  const { record, state } = replayed.value;
  return ok(await shelve(store, record, state.closed));
}

/**
 * Deletes a night and gives its record, or nothing if it is not there. It only moves, so it needs no
 * free space: the record stays under {@link keyOfDeleted}, for {@link importNight} to bring back.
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

async function shelve(store: Store, record: GameRecord, isClosed: boolean): Promise<string> {
  const playing = saveKey(nightGame, 'playing', record.id);
  const finished = saveKey(nightGame, 'finished', record.id);
  const held = (await store.load(playing)) ?? (await store.load(finished));
  const here = held === undefined ? undefined : parseRecord(nightGame, held);
  if (here?.ok && continues(here.value.record, record)) return record.id;
  if (here && !(here.ok && continues(record, here.value.record))) {
    return shelve(store, renamed(record), isClosed);
  }
  if (!(await store.swap(playing, held, formatRecord(record))))
    return shelve(store, record, isClosed);
  if (isClosed) await store.move(playing, finished);
  return record.id;
}
