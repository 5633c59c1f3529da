import { phrase, type Words } from '@parlour/messages';
import { fieldsOf } from '../../input.ts';
import { continues, formatRecord, renamed, replay, type GameRecord } from '../../record.ts';
import { fail, ok, type Failure, type Result } from '../../result.ts';
import { saveKey } from '../../saves.ts';
import { readShelf } from '../../shelf.ts';
import type { Store } from '../../store.ts';
import { quoted } from '../../words.ts';
import { glimpseOf, keepGlimpse, readGlimpses, type Glimpse } from '../known.ts';
import { parseOutline, type Outline } from './outline.ts';
import { loadWordsFor } from '../vocabulary/vocabulary.ts';
import { GAMES } from './stats.ts';
import { describeUnreadable } from './words.ts';

const FORMAT = 'parlour-history';
const VERSION = 2;
const WRITES_AT_ONCE = 64;

/** Replay slows with the square of a game's guesses, so one endless game could stall an import. */
const MOST_MOVES = 10_000;

/** The largest history file that is read: about 80,000 games. */
export const MAX_HISTORY_BYTES = 50_000_000;

export interface Imported {
  readonly added: number;
  /** Games that were here already. */
  readonly known: number;
  readonly report: Words;
}

export interface Exported {
  readonly games: number;
  /** One JSON document, with a record a line. */
  readonly text: string;
  /** Says so if any stored game could not be read, and so is not in the file. */
  readonly warning?: Words;
}

export async function exportHistory(store: Store): Promise<Exported> {
  const shelves = await Promise.all(GAMES.map((game) => readShelf(game, store, 'finished')));
  const lines = shelves.flatMap(({ games }) => games.map(({ record }) => JSON.stringify(record)));
  const unreadable = shelves.reduce((count, shelf) => count + shelf.unreadable, 0);
  const glimpses = JSON.stringify(await readGlimpses(store));
  const head = `{"format":"${FORMAT}","version":${VERSION},"glimpses":${glimpses},"records":[`;
  return {
    games: lines.length,
    text: `${head}\n${lines.join(',\n')}\n]}\n`,
    ...(unreadable > 0 && { warning: describeUnreadable(unreadable) }),
  };
}

/** Why a history file of this many bytes is refused, if it is. Ask before reading one. */
export function checkHistorySize(bytes: number): Failure | undefined {
  if (bytes <= MAX_HISTORY_BYTES) return undefined;
  return fail('too-large', phrase('stats.file-too-large', { megabytes: MAX_HISTORY_BYTES / 1e6 }));
}

/**
 * Adds the games of an exported file that are not here yet. Every one is replayed before any is
 * stored, so a bad file changes nothing. If the store fails midway, importing again finishes it.
 */
export async function importHistory(store: Store, text: string): Promise<Result<Imported>> {
  await loadWordsFor(text);
  const history = parseHistory(text);
  if (!history.ok) return history;
  const { records, glimpses } = history.value;
  const finished = await storedRecords(store, 'finished');
  const seen = new Set(finished.map(identityOf));
  const playing = await storedRecords(store, 'playing');
  const taken = new Map([...finished, ...playing].map((record) => [keyOf(record), record]));
  const fresh: GameRecord[] = [];
  const longer: [GameRecord, GameRecord][] = [];
  for (const record of records) {
    const here = taken.get(keyOf(record));
    // A duel can go on after it has ended: its loser gives up, or corrects a reply.
    if (seen.has(identityOf(record)) || (here && continues(here, record))) continue;
    seen.add(identityOf(record));
    if (here && finished.includes(here) && continues(record, here)) longer.push([here, record]);
    // A save that was copied to another device and finished differently there keeps both endings.
    else fresh.push(here ? renamed(record) : record);
    if (!here) taken.set(keyOf(record), record);
  }
  for (const [here, record] of longer) {
    const isReplaced = await store.swap(keyOf(here), formatRecord(here), formatRecord(record));
    if (!isReplaced) fresh.push(renamed(record));
  }
  for (const glimpse of glimpses) await keepGlimpse(store, glimpse);
  for (let from = 0; from < fresh.length; from += WRITES_AT_ONCE) {
    await Promise.all(fresh.slice(from, from + WRITES_AT_ONCE).map((record) => add(store, record)));
  }
  const counts = { added: fresh.length, known: records.length - fresh.length };
  return ok({ ...counts, report: phrase('stats.imported', counts) });
}

function parseHistory(text: string): Result<{ records: GameRecord[]; glimpses: Glimpse[] }> {
  const outline = parseOutline(text);
  if (!outline.ok) {
    return fail('not-a-history', phrase('stats.file-unreadable', { cause: outline.problem }));
  }
  const { top, open } = outline.value;
  const { format, version, records, glimpses = [] } = fieldsOf(top);
  if (format === FORMAT && typeof version === 'number' && version > VERSION) {
    return fail('newer', phrase('stats.file-newer'));
  }
  const isHistory = format === FORMAT && (version === 1 || version === VERSION);
  if (!isHistory || !Array.isArray(records) || !Array.isArray(glimpses)) {
    return fail('not-a-history', phrase('stats.not-a-history'));
  }
  const games = parseEntries(records, open, 'game', parseFinished);
  if (!games.ok) return games;
  const seen = parseEntries(glimpses, open, 'glimpse', (input) => {
    const glimpse = glimpseOf(input);
    return glimpse ? ok(glimpse) : fail('damaged', phrase('stats.glimpse-damaged'));
  });
  return seen.ok ? ok({ records: games.value, glimpses: seen.value }) : seen;
}

function parseEntries<Value>(
  entries: readonly unknown[],
  open: Outline['open'],
  kind: 'game' | 'glimpse',
  parse: (input: unknown) => Result<Value>,
): Result<Value[]> {
  const values: Value[] = [];
  for (const entry of entries) {
    const opened = open(entry);
    const parsed = opened.ok ? parse(opened.value) : opened;
    if (!parsed.ok) {
      const cause = parsed.problem;
      const place = values.length + 1;
      return fail(cause.code, phrase('stats.entry-refused', { kind, place, cause }));
    }
    values.push(parsed.value);
  }
  return ok(values);
}

function parseFinished(input: unknown): Result<GameRecord> {
  const { game: name, moves } = fieldsOf(input);
  if (Array.isArray(moves) && moves.length > MOST_MOVES) {
    return fail('too-large', phrase('stats.game-too-long', { most: MOST_MOVES }));
  }
  const game = GAMES.find(({ id }) => id === name);
  if (!game) return fail('damaged', phrase('stats.game-of-other-kind', { given: quoted(name) }));
  const replayed = replay(game, input);
  if (!replayed.ok) return replayed;
  const { record, state } = replayed.value;
  return game.isOver(state) ? ok(record) : fail('damaged', phrase('stats.game-unfinished'));
}

async function storedRecords(store: Store, shelf: 'finished' | 'playing'): Promise<GameRecord[]> {
  const shelves = await Promise.all(GAMES.map((game) => readShelf(game, store, shelf)));
  return shelves.flatMap(({ games }) => games.map(({ record }) => record));
}

/** The key may also hold a damaged file, which must not be replaced. */
async function add(store: Store, record: GameRecord): Promise<void> {
  if (await store.swap(keyOf(record), undefined, formatRecord(record))) return;
  if ((await store.load(keyOf(record))) !== formatRecord(record)) await add(store, renamed(record));
}

function identityOf({ game, startedAt, seed, config, moves }: GameRecord): string {
  return JSON.stringify([game, startedAt, seed, config, moves.map(({ by, text }) => [by, text])]);
}

function keyOf({ game, id }: GameRecord): string {
  return saveKey({ id: game }, 'finished', id);
}
