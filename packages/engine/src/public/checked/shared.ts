import type { Game } from '../../game.ts';
import { fieldsOf } from '../../input.ts';
import * as records from '../../record.ts';
import * as results from '../../result.ts';
import * as stores from '../../store.ts';
import { attempt, refuse, textOf } from './arguments.ts';

/** The value of a success. Throws a `ProblemError` on a failure. */
export function unwrap<Value>(result: results.Result<Value>): Value {
  if (typeof result?.ok !== 'boolean') refuse('What is unwrapped', 'a result', result);
  return results.unwrap(result);
}

/** A record as the text that is stored. */
export function formatRecord(record: records.GameRecord): string {
  if (!Array.isArray(fieldsOf(record).moves)) {
    refuse('The record', 'the "record" of a snapshot or a replay', record);
  }
  return records.formatRecord(record);
}

/** Reads a record from its JSON text and replays it. */
export function parseRecord<Config, State, Move>(
  game: Game<Config, State, Move, unknown>,
  text: string,
): results.Result<records.Replayed<Config, State>> {
  return attempt(() => records.parseRecord(game, textOf(text, "A record's JSON")));
}

/** A store that lasts as long as the program, for tests and scripts. */
export function memoryStore(entries: Map<string, string> = new Map()): stores.Store {
  return stores.memoryStore(
    entries instanceof Map ? entries : refuse('The entries', 'a Map', entries),
  );
}
