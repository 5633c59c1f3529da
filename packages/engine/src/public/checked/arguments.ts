// A script may pass anything. The public names check it here, once, so that the engine's own loops
// can trust their types.
import type { Game } from '../../game.ts';
import { checkFields, fieldsOf, mustBe, parseWholeNumber } from '../../input.ts';
import { fail, ProblemError, unwrap, type Result } from '../../result.ts';

/** A whole number, or its digits as a form or a flag gives them. */
export type Count = number | string;

/** A yes or no, or `true` or `false` as text. */
export type Switch = boolean | string;

/** Throws for an argument of the wrong kind. */
export function refuse(what: string, wanted: string, input: unknown): never {
  checkUnwrapped(input, what);
  throw new ProblemError({ code: 'bad-argument', message: mustBe(what, wanted, input) });
}

/** Throws for a promise or a result that was passed on in place of its value. */
export function checkUnwrapped(input: unknown, what: string): void {
  if (typeof input !== 'object' || input === null) return;
  if (!('ok' in input) && !(input instanceof Promise)) return;
  const fault = 'ok' in input ? 'a result; unwrap' : 'a promise; await';
  throw new ProblemError({ code: 'bad-argument', message: `${what} cannot be ${fault} it first.` });
}

/** The argument, which must be text. */
export function textOf(input: unknown, what: string): string {
  return typeof input === 'string' ? input : refuse(what, 'text', input);
}

/** The argument, which must be a list. */
export function listOf(input: unknown, what: string): readonly unknown[] {
  return Array.isArray(input) ? input : refuse(what, 'a list', input);
}

/** The argument as a whole number in a range. */
export function countOf(input: unknown, what: string, low: number, high: number): number {
  return unwrap(parseWholeNumber(input, what, low, high));
}

/** The fields of some options, which may hold no others than these. */
export function optionsOf(
  input: unknown,
  known: readonly string[],
): Readonly<Record<string, unknown>> {
  checkUnwrapped(input, 'The settings');
  const stranger = checkFields(input, known);
  if (stranger) throw new ProblemError(stranger.problem);
  return fieldsOf(input);
}

/** A function that gives a result gives its arguments' faults in the same way. */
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
      checkUnwrapped(config, 'The settings');
      return game.start(unwrap(game.parseConfig(config)), textOf(seed, 'A seed'));
    },
    parseMove: (text, version) => attempt(() => game.parseMove(textOf(text, 'A move'), version)),
    apply: (state, move, by) =>
      attempt(() => {
        checkUnwrapped(state, 'The state');
        checkUnwrapped(move, 'The move');
        if (typeof move === 'string') refuse('The move', 'what parseMove gives', move);
        return game.apply(state, move, countOf(by, 'The seat', 0, Number.MAX_SAFE_INTEGER));
      }),
    view(state, viewer) {
      checkUnwrapped(state, 'The state');
      return game.view(state, viewer);
    },
    isOver(state) {
      checkUnwrapped(state, 'The state');
      return game.isOver(state);
    },
  };
}
