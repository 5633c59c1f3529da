import { fail, fieldsOf, ok, replay, type GameRecord, type Result } from '@parlour/engine';
import { ROOM_GAMES, type OpaqueGame, type RoomGameName } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { freshSeed } from '@parlour/rng/seed';
import { STORABLE, type MoveRow, type RoomRow } from './database/schema.ts';
import type { Limits } from './limits.ts';

/** A new game's settings, or the record of one that began on a device. */
export interface OpeningRequest {
  readonly game: RoomGameName;
  readonly config?: unknown;
  readonly record?: unknown;
  readonly id?: string | undefined;
}

/** The record with which a room opens. */
export async function firstRecord(
  { game: name, config, record }: OpeningRequest,
  limits: Limits,
  now: string,
): Promise<Result<GameRecord>> {
  const registration = ROOM_GAMES[name];
  const game: OpaqueGame<unknown, unknown> = await registration.load();
  await game.load?.(config);
  if (record === undefined) return newRecord(game, config === undefined ? {} : config, now);
  if (config !== undefined) return fail('bad-request', phrase('server.opening.both'));
  if (!registration.opensFromRecord) return fail('bad-request', phrase('server.opening.new-only'));
  return checkRecord(game, record, limits);
}

/** A record as the rows that store it. Its moves date from the opening, which keeps the room in use. */
export function rowsOf(
  head: Pick<RoomRow, 'code' | 'game' | 'host_token_hash'> & { opened_at: string },
  { version, id, config, seed, startedAt, moves }: GameRecord,
): [RoomRow, MoveRow[]] {
  return [
    {
      ...head,
      version,
      record_id: id,
      config: JSON.stringify(config),
      seed,
      started_at: startedAt,
    },
    moves.map((move, index) => ({
      room: head.code,
      seq: index + 1,
      seat: move.by,
      turn: 0,
      text: move.text,
      version: move.version ?? version,
      move_id: null,
      token_hash: null,
      made_at: head.opened_at,
    })),
  ];
}

function newRecord(
  game: OpaqueGame<unknown, unknown>,
  settings: unknown,
  startedAt: string,
): Result<GameRecord> {
  const config = game.parseConfig(settings);
  if (!config.ok) return fail('bad-request', config.problem);
  const [id, seed] = [freshSeed(), freshSeed()];
  const { version } = game;
  return ok({ version, id, game: game.id, config: config.value, seed, startedAt, moves: [] });
}

function checkRecord(
  game: OpaqueGame<unknown, unknown>,
  input: unknown,
  { openingMoves: most }: Limits,
): Result<GameRecord> {
  const { moves } = fieldsOf(input);
  if (Array.isArray(moves) && moves.length > most)
    return fail('body-too-large', phrase('server.opening.too-long', { most }));
  const replayed = replay(game, input);
  if (!replayed.ok) {
    return replayed.problem.code === 'newer'
      ? fail('newer', phrase('server.newer-room'))
      : fail('bad-request', phrase('server.opening.unsound', { cause: replayed.problem }));
  }
  const { record, state } = replayed.value;
  if (game.isOver(state)) return fail('game-over', phrase('server.opening.over'));
  // Nobody would have the token of another seat.
  if (record.moves.some(({ by }) => by !== 0))
    return fail('bad-request', phrase('server.opening.other-seats'));
  if ([record.seed, ...record.moves.map(({ text }) => text)].every((text) => STORABLE.test(text)))
    return ok(record);
  const advice = phrase('server.advice.storable');
  return fail('bad-request', phrase('server.wrong-field', { field: 'record', advice }));
}
