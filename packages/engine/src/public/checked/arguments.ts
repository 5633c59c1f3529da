// A script may pass anything. The public names check it here, once, so that the engine's own loops
// can trust their types.
import type { Game } from '../../game.ts';
import { checkFields, fieldsOf, mustBe, parseWholeNumber } from '../../input.ts';
import { fail, ok, ProblemError, unwrap, type Result } from '../../result.ts';

/** Throws for an argument of the wrong kind. */
export function refuse(what: string, wanted: string, input: unknown): never {
  throw new ProblemError(
    fail('bad-argument', mustBe(what, wanted, unwrapped(input, what))).problem,
  );
}

/** Throws for a promise or a result that was passed on in place of its value. */
export function unwrapped<Input>(input: Input, what: string): Input {
  if (typeof input !== 'object' || input === null) return input;
  if (!('ok' in input) && !(input instanceof Promise)) return input;
  const fault = 'ok' in input ? 'a result; unwrap' : 'a promise; await';
  throw new ProblemError({ code: 'bad-argument', message: `${what} cannot be ${fault} it first.` });
}

export function textOf(input: unknown, what: string): string {
  return typeof input === 'string' ? input : refuse(what, 'text', input);
}

export function seedOf(input: unknown): string {
  return textOf(input, 'A seed');
}

export function listOf(input: unknown, what: string): readonly unknown[] {
  return Array.isArray(input) ? input : refuse(what, 'a list', input);
}

export function countOf(input: unknown, what: string, low: number, high: number): number {
  return unwrap(parseWholeNumber(input, what, low, high));
}

/** The fields of some options, which may hold no others than these. */
export function optionsOf(
  input: unknown,
  known: readonly string[],
): Readonly<Record<string, unknown>> {
  return unwrap(checkFields(unwrapped(input, 'The settings'), known) ?? ok(fieldsOf(input)));
}

/** Calls one of the engine's parsers, which refuse unknown fields themselves. */
export function parseWith<Value>(
  parse: (input: unknown) => Result<Value>,
  input: unknown,
): Result<Value> {
  return attempt(() => parse(unwrapped(input, 'The settings')));
}

/** Turns a thrown argument error into a failure, for functions that return a result. */
export function attempt<Value>(work: () => Result<Value>): Result<Value> {
  try {
    return work();
  } catch (error) {
    if (error instanceof ProblemError) return fail(error.code, error.message);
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
      const parsed = game.parseConfig(unwrapped(config, 'The settings'), game.version);
      return game.start(unwrap(parsed), seedOf(seed));
    },
    parseMove: (text, version) => attempt(() => game.parseMove(textOf(text, 'A move'), version)),
    apply: (state, move, by) =>
      attempt(() => {
        if (typeof move === 'string') refuse('The move', 'what parseMove gives', move);
        const seat = countOf(by, 'The seat', 0, Number.MAX_SAFE_INTEGER);
        return game.apply(unwrapped(state, 'The state'), unwrapped(move, 'The move'), seat);
      }),
    view: (state, viewer) => game.view(unwrapped(state, 'The state'), viewer),
    isOver: (state) => game.isOver(unwrapped(state, 'The state')),
  };
}
