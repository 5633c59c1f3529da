import type { Seed } from '@parlour/rng/seed';
import * as z from 'zod/mini';
import { playMove, type Game, type Seat } from './game.ts';
import { fieldsOf } from './input.ts';
import { fail, ok, type Result } from './result.ts';
import { quote } from './words.ts';

/** One move of a {@link GameRecord}. */
export interface RecordedMove {
  readonly by: Seat;
  readonly text: string;
}

/** The only stored form of a game. Its state comes from replaying the moves. */
export interface GameRecord<Config = unknown> {
  readonly version: number;
  readonly id: string;
  readonly game: string;
  readonly config: Config;
  readonly seed: Seed;
  /** An ISO 8601 time in UTC. */
  readonly startedAt: string;
  readonly moves: readonly RecordedMove[];
}

/** A record with the state that its moves lead to. */
export interface Replayed<Config, State> {
  readonly record: GameRecord<Config>;
  readonly state: State;
}

const recordSchema = z.object({
  version: z.int().check(z.positive()),
  // An id becomes a file name.
  id: z.string().check(z.regex(/^[\w-]{1,64}$/)),
  game: z.string(),
  config: z.record(z.string(), z.unknown()),
  seed: z.string(),
  startedAt: z.iso.datetime(),
  moves: z.array(z.object({ by: z.int().check(z.nonnegative()), text: z.string() })),
});

/** Checks an untrusted record of `game` and replays it. */
export function replay<Config, State, Move>(
  game: Game<Config, State, Move, unknown>,
  input: unknown,
): Result<Replayed<Config, State>> {
  const { version } = fieldsOf(input);
  if (typeof version === 'number' && version > game.version) {
    return fail('newer', 'It was saved by a newer version of Parlour.');
  }
  const parsed = recordSchema.safeParse(input);
  if (!parsed.success) {
    const field = parsed.error.issues[0]?.path.join('.') || 'record';
    return fail('damaged', `The part "${field}" is missing or damaged.`);
  }
  const stored = parsed.data;
  if (stored.game !== game.id) return fail('damaged', `It is a game of ${quote(stored.game)}.`);
  const config = game.parseConfig(stored.config);
  if (!config.ok) return fail('damaged', `Its settings are damaged: ${config.problem.message}`);

  let state = game.start(config.value, stored.seed);
  for (const [index, { text, by }] of stored.moves.entries()) {
    const next = playMove(game, state, text, by);
    if (!next.ok) return fail('damaged', `Move ${index + 1} is damaged: ${next.problem.message}`);
    state = next.value;
  }
  return ok({ record: { ...stored, config: config.value }, state });
}

/** Reads a record from its JSON text and replays it. */
export function parseRecord<Config, State, Move>(
  game: Game<Config, State, Move, unknown>,
  text: string,
): Result<Replayed<Config, State>> {
  let input: unknown;
  try {
    input = JSON.parse(text);
  } catch {
    return fail('damaged', 'It is not valid JSON.');
  }
  return replay(game, input);
}

/** A record as the text that is stored. */
export function formatRecord(record: GameRecord): string {
  return `${JSON.stringify(record)}\n`;
}
