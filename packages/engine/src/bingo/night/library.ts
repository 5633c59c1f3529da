import { deriveSeed } from '@parlour/rng/stream';
import { formatRecord, parseRecord, replay, type GameRecord } from '../../record.ts';
import { fail, ok, type Result } from '../../result.ts';
import { folderOf } from '../../saves.ts';
import { oldestFirst, readShelf, type Shelved } from '../../shelf.ts';
import type { Store } from '../../store.ts';
import { counted } from '../../words.ts';
import type { NightConfig } from './config.ts';
import { exportNight, parseNightFile } from './file.ts';
import { nightGame } from './game.ts';
import type { NightView } from './view.ts';
import { nameGame } from './words.ts';

/** A night in a store, with its host's view. */
export type StoredNight = Shelved<NightConfig, NightView>;

/** The key of the night that was deleted last. It holds that night's file. */
export const DELETED_NIGHT = `${nightGame.id}/deleted`;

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

/** How far a stored night has come: "Game 2 of 3 · 90-ball · 40 calls", or "Closed · 3 games". */
export function describeProgress(view: NightView): string {
  return view.closed
    ? `Closed · ${counted(view.game, 'game')}`
    : `${nameGame(view)} · ${counted(view.called.length, 'call')}`;
}

/**
 * Stores the night in a file, and gives the id to reopen it by. A copy that is here already is
 * brought up to date or left ahead; one that went another way is kept beside it.
 */
export async function importNight(store: Store, text: string): Promise<Result<string>> {
  const file = parseNightFile(text);
  if (!file.ok) return file;
  const replayed = replay(nightGame, file.value.record);
  if (!replayed.ok)
    return fail(replayed.problem.code, `The night cannot be opened. ${replayed.problem.message}`);
  const { record, state } = replayed.value;
  return ok(await shelve(store, record, state.closed));
}

/**
 * Deletes a night, and gives its file, which {@link importNight} brings back. That file stays under
 * {@link DELETED_NIGHT} until another night is deleted. Gives nothing if the night is not there.
 */
export async function deleteNight(store: Store, id: string): Promise<string | undefined> {
  for (const key of keysOf({ id })) {
    const held = await store.load(key);
    const night = held === undefined ? undefined : parseRecord(nightGame, held);
    if (!night?.ok) continue;
    const file = exportNight(night.value.record);
    await store.move(key, DELETED_NIGHT);
    await store.swap(DELETED_NIGHT, held, file);
    return file;
  }
  return undefined;
}

function keysOf({ id }: { id: string }): [playing: string, finished: string] {
  return [`${folderOf(nightGame, 'playing')}/${id}`, `${folderOf(nightGame, 'finished')}/${id}`];
}

async function shelve(store: Store, record: GameRecord, isClosed: boolean): Promise<string> {
  const [playing, finished] = keysOf(record);
  const held = (await store.load(playing)) ?? (await store.load(finished));
  const here = held === undefined ? undefined : parseRecord(nightGame, held);
  if (here?.ok && continues(here.value.record, record)) return record.id;
  if (here && !(here.ok && continues(record, here.value.record))) {
    return shelve(store, { ...record, id: deriveSeed(formatRecord(record), 'id') }, isClosed);
  }
  if (!(await store.swap(playing, held, formatRecord(record))))
    return shelve(store, record, isClosed);
  if (isClosed) await store.move(playing, finished);
  return record.id;
}

/** Whether one record is the other with no or more moves after it. */
function continues(later: GameRecord, earlier: GameRecord): boolean {
  const cut = { ...later, moves: later.moves.slice(0, earlier.moves.length) };
  return formatRecord(cut) === formatRecord(earlier);
}
