import { phrase } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import { deriveSeed } from '@parlour/rng/stream';
import { playMove, type Game, type Seat } from './game.ts';
import { fieldsOf, isObject, mustBe, readJson } from './input.ts';
import { errorOf, fail, ok, type Failure, type Result } from './result.ts';
import { quoted } from './words.ts';

/** One move of a {@link GameRecord}. */
export interface RecordedMove {
  readonly by: Seat;
  readonly text: string;
  /** When it was made, written as `startedAt` is. Rooms and the first release keep no times. */
  readonly at?: string;
  /** The game's version when the move was made, if that is older than the record's. */
  readonly version?: number;
}

/** The only stored form of a game. Its state comes from replaying the moves. */
export interface GameRecord<Config = unknown> {
  readonly version: number;
  readonly id: string;
  readonly game: string;
  readonly config: Config;
  readonly seed: Seed;
  /** When the game was dealt, as an ISO 8601 time in UTC. It may be played much later. */
  readonly startedAt: string;
  readonly moves: readonly RecordedMove[];
}

/** A record with the state that its moves lead to. */
export interface Replayed<Config, State> {
  readonly record: GameRecord<Config>;
  readonly state: State;
}

/** Times are sorted as text. */
const TIME = /^\d{4}-(0[1-9]|1[0-2])-(?!00)\d\dT([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d{1,9})?Z$/;

/** What each part of a record must be. A schema library would add 1.5 kB to every game's page. */
const PARTS: Readonly<Record<keyof GameRecord, (part: unknown) => boolean>> = {
  version: (version) => isBetween(version, 1, Infinity),
  // An id becomes a file name.
  id: (id) => typeof id === 'string' && /^[\w-]{1,64}$/.test(id),
  game: (game) => typeof game === 'string',
  config: isObject,
  // Half of an emoji cannot be written in a link.
  seed: (seed) => typeof seed === 'string' && !/\p{Cs}/u.test(seed),
  startedAt: isTime,
  moves: Array.isArray,
};

/** Checks an untrusted record of `game` and replays it. */
export function replay<Config, State, Move>(
  game: Game<Config, State, Move, unknown>,
  input: unknown,
): Result<Replayed<Config, State>> {
  const fields = fieldsOf(input);
  if (typeof fields.version === 'number' && fields.version > game.version) {
    return fail('newer', phrase('record.newer'));
  }
  if (!isObject(input)) return damagedPart('record');
  const damaged = Object.entries(PARTS).find(([name, isSound]) => !isSound(fields[name]));
  if (damaged) return damagedPart(damaged[0]);
  const { version, id, seed, startedAt, moves: stored } = input as GameRecord;
  let oldest = 1;
  if (fields.game !== game.id)
    return fail('damaged', phrase('record.other-game', { game: quoted(fields.game) }));
  const config = game.parseConfig(fields.config, version);
  if (!config.ok) return fail('damaged', phrase('record.bad-settings', { cause: config.problem }));

  const moves: RecordedMove[] = [];
  let state = game.start(config.value, seed);
  for (const move of stored) {
    const { by, text, at, version: made = version } = fieldsOf(move);
    if (!isBetween(by, 0, Infinity)) return damagedPart(`moves.${moves.length}.by`);
    if (typeof text !== 'string') return damagedPart(`moves.${moves.length}.text`);
    if (at !== undefined && !isTime(at)) return damagedPart(`moves.${moves.length}.at`);
    if (!isBetween(made, oldest, version)) return damagedPart(`moves.${moves.length}.version`);
    oldest = made;
    const kept = at === undefined ? { by, text } : { by, text, at };
    moves.push(made < version ? { ...kept, version: made } : kept);
    const next = playMove(game, state, text, by, made);
    if (!next.ok)
      return fail(
        'damaged',
        phrase('record.bad-move', { move: moves.length, cause: next.problem }),
      );
    state = next.value;
  }
  const record = { version, id, game: game.id, config: config.value, seed, startedAt, moves };
  // A config that the game has migrated must not be stored under its old version again.
  const isMigrated =
    version < game.version && JSON.stringify(config.value) !== JSON.stringify(fields.config);
  return ok({ record: isMigrated ? withVersion(record, game.version) : record, state });
}

/**
 * A record as a later version stores it, with each move keeping its own. One must be raised before
 * it gains a move, so that an older release calls it newer and not damaged.
 */
export function withVersion<Config>(
  record: GameRecord<Config>,
  version: number,
): GameRecord<Config> {
  if (record.version === version) return record;
  const moves = record.moves.map((move) => ({ ...move, version: move.version ?? record.version }));
  return { ...record, version, moves };
}

/** Whether one record is the other with no or more moves after it. */
export function continues(later: GameRecord, earlier: GameRecord): boolean {
  const version = Math.max(later.version, earlier.version);
  const cut = { ...later, moves: later.moves.slice(0, earlier.moves.length) };
  return formatRecord(withVersion(cut, version)) === formatRecord(withVersion(earlier, version));
}

/** The same game under another id, to be stored beside one that went another way. */
export function renamed<Config>(record: GameRecord<Config>): GameRecord<Config> {
  return { ...record, id: deriveSeed(formatRecord(record), 'id') };
}

/** Reads a record from its JSON text and replays it. */
export function parseRecord<Config, State, Move>(
  game: Game<Config, State, Move, unknown>,
  text: string,
): Result<Replayed<Config, State>> {
  if (typeof text !== 'string')
    return fail('bad-argument', mustBe(phrase('argument.record-json'), phrase('input.text'), text));
  const input = readJson(text);
  return input === undefined ? fail('damaged', phrase('record.not-json')) : replay(game, input);
}

/** A record as the text that is stored. */
export function formatRecord(record: GameRecord): string {
  if (Array.isArray(record.moves)) return `${JSON.stringify(record)}\n`;
  const why = mustBe(
    phrase('argument.record'),
    phrase('argument.wanted.record', { field: 'record' }),
    record,
  );
  throw errorOf('bad-argument', why);
}

/** The time that a game is dated by: that of its latest move. */
export function playedAt({ moves, startedAt }: GameRecord): string {
  return moves.at(-1)?.at ?? startedAt;
}

/** Whether this is a time as records write them. */
export function isTime(input: unknown): input is string {
  if (typeof input !== 'string' || !TIME.test(input)) return false;
  const day = Number(input.slice(8, 10));
  // Every month has 28 days, and statistics check the time of every move of every game.
  // eslint-disable-next-line no-restricted-globals -- This only counts days; it never reads the clock.
  return day <= 28 || new Date(input).getUTCDate() === day;
}

function isBetween(value: unknown, low: number, high: number): value is number {
  return Number.isSafeInteger(value) && (value as number) >= low && (value as number) <= high;
}

function damagedPart(path: string): Failure {
  const why =
    path === 'startedAt' || path.endsWith('.at')
      ? phrase('record.bad-time', { path, example: '2026-12-01T19:30:00Z' })
      : phrase('record.bad-part', { path });
  return fail('damaged', why);
}
