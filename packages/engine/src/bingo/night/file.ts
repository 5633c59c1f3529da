import { deriveSeed } from '@parlour/rng/stream';
import { fieldsOf } from '../../input.ts';
import { formatRecord, parseRecord, replay, type GameRecord } from '../../record.ts';
import { fail, ok, unwrap, type Result } from '../../result.ts';
import { folderOf } from '../../saves.ts';
import { oldestFirst, readShelf, type Shelved } from '../../shelf.ts';
import type { Store } from '../../store.ts';
import type { NightConfig } from './config.ts';
import { nightGame } from './game.ts';
import { announce } from './hall.ts';
import type { NightView } from './view.ts';

const FORMAT = 'parlour-night';
const VERSION = 1;

/** The largest night file that is read, in bytes. */
export const MAX_NIGHT_BYTES = 8 * 1024 * 1024;

/** The two halves of a night's file, neither yet checked. */
export interface NightFile {
  readonly record: unknown;
  readonly announced: readonly unknown[];
}

/**
 * A night as the text of a file: its record, and each game as it was announced. The record holds
 * the night's seed, so until the night is closed the file gives away the balls to come.
 */
export function exportNight(record: GameRecord): string {
  const { past, game } = unwrap(replay(nightGame, record)).state;
  const announced = [...past, game].map((played) => JSON.stringify(announce(played)));
  const head = `{"format":"${FORMAT}","version":${VERSION},"announced":[`;
  return `${head}\n${announced.join(',\n')}\n],"record":${JSON.stringify(record)}}\n`;
}

/** Reads what {@link exportNight} wrote. */
export function parseNightFile(text: string): Result<NightFile> {
  if (text.length > MAX_NIGHT_BYTES)
    return fail('too-large', `A night's file holds at most ${MAX_NIGHT_BYTES / 2 ** 20} MiB.`);
  let input: unknown;
  try {
    input = JSON.parse(text.trim());
  } catch {
    return fail('not-a-night', "This is not a night's record: it is not valid JSON.");
  }
  const { format, version, record, announced } = fieldsOf(input);
  const isNewer = exceeds(version, VERSION) || exceeds(fieldsOf(record).version, nightGame.version);
  if (format === FORMAT && isNewer) {
    return fail('newer', 'This night was exported by a newer version of Parlour.');
  }
  if (format === FORMAT && version === VERSION && Array.isArray(announced))
    return ok({ record, announced });
  return fail('not-a-night', "This is not a night's record; export one from the night.");
}

/** Every stored night, newest first. */
export async function listNights(store: Store): Promise<Shelved<NightConfig, NightView>[]> {
  const shelves = await Promise.all([
    readShelf(nightGame, store, 'playing'),
    readShelf(nightGame, store, 'finished'),
  ]);
  return shelves
    .flatMap(({ games }) => games)
    .sort(oldestFirst)
    .reverse();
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

async function shelve(store: Store, record: GameRecord, isClosed: boolean): Promise<string> {
  const [playing, finished] = (['playing', 'finished'] as const).map(
    (shelf) => `${folderOf(nightGame, shelf)}/${record.id}`,
  ) as [string, string];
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

function exceeds(version: unknown, known: number): boolean {
  return typeof version === 'number' && version > known;
}

/** Whether one record is the other with no or more moves after it. */
function continues(later: GameRecord, earlier: GameRecord): boolean {
  const cut = { ...later, moves: later.moves.slice(0, earlier.moves.length) };
  return formatRecord(cut) === formatRecord(earlier);
}
