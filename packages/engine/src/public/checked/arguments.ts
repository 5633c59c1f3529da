// A script may pass anything. The public names check it here, once, so that the engine's own loops
// can trust their types.
import { phrase, type Phrase, type Words } from '@parlour/messages';
import type { Game } from '../../game.ts';
import { checkFields, fieldsOf, mustBe, parseWholeNumber } from '../../input.ts';
import { errorOf, fail, ok, ProblemError, unwrap, type Result } from '../../result.ts';

const SETTINGS = phrase('argument.settings');
const STATE = phrase('argument.state');
const MOVE = phrase('argument.the-move');

/** Throws for an argument that cannot be used. */
export function reject(why: Phrase): never {
  throw errorOf('bad-argument', why);
}

/** Throws for an argument of the wrong kind. */
export function refuse(what: Words, wanted: Words, input: unknown): never {
  reject(mustBe(what, wanted, unwrapped(input, what)));
}

/** Throws for a promise or a result that was passed on in place of its value. */
export function unwrapped<Input>(input: Input, what: Words): Input {
  if (typeof input !== 'object' || input === null) return input;
  if (!('ok' in input) && !(input instanceof Promise)) return input;
  reject(
    'ok' in input
      ? phrase('argument.is-result', { what })
      : phrase('argument.is-promise', { what }),
  );
}

export function textOf(input: unknown, what: Words): string {
  return typeof input === 'string' ? input : refuse(what, phrase('input.text'), input);
}

export function seedOf(input: unknown): string {
  return textOf(input, phrase('argument.seed'));
}

export function listOf(input: unknown, what: Words): readonly unknown[] {
  return Array.isArray(input) ? input : refuse(what, phrase('argument.wanted.list'), input);
}

export function countOf(input: unknown, what: Words, low: number, high: number): number {
  return unwrap(parseWholeNumber(input, what, low, high));
}

/** The fields of some options, which may hold no others than these. */
export function optionsOf(
  input: unknown,
  known: readonly string[],
): Readonly<Record<string, unknown>> {
  return unwrap(checkFields(unwrapped(input, SETTINGS), known) ?? ok(fieldsOf(input)));
}

/** Calls one of the engine's parsers, which refuse unknown fields themselves. */
export function parseWith<Value>(
  parse: (input: unknown) => Result<Value>,
  input: unknown,
): Result<Value> {
  return attempt(() => parse(unwrapped(input, SETTINGS)));
}

/** Turns a thrown argument error into a failure, for functions that return a result. */
export function attempt<Value>(work: () => Result<Value>): Result<Value> {
  try {
    return work();
  } catch (error) {
    if (error instanceof ProblemError) return fail(error.code, error);
    throw error;
  }
}

/** The same game, for a caller who may start it on settings that were never parsed. */
export function checkedGame<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
): Game<Config, State, Move, View> {
  return {
    ...game,
    start(config, seed) {
      // It may come from a record, which can hold what a user could no longer give.
      const parsed = game.parseConfig(unwrapped(config, SETTINGS), game.version);
      return game.start(unwrap(parsed), seedOf(seed));
    },
    parseMove: (text, version) =>
      attempt(() => game.parseMove(textOf(text, phrase('argument.move')), version)),
    apply: (state, move, by) =>
      attempt(() => {
        if (typeof move === 'string')
          refuse(MOVE, phrase('argument.wanted.parsed', { parser: 'parseMove' }), move);
        const seat = countOf(by, phrase('argument.seat'), 0, Number.MAX_SAFE_INTEGER);
        return game.apply(unwrapped(state, STATE), unwrapped(move, MOVE), seat);
      }),
    view: (state, viewer) => game.view(unwrapped(state, STATE), viewer),
    isOver: (state) => game.isOver(unwrapped(state, STATE)),
  };
}
