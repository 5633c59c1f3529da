import { fail, ok, type Result } from './result.ts';
import { formatNumber, listed, quote } from './words.ts';

/** The fields of something that should be an object. Anything else has none. */
export function fieldsOf(input: unknown): Readonly<Record<string, unknown>> {
  return typeof input === 'object' && input !== null ? { ...input } : {};
}

/** Reads a whole number, given as a number or as digits. `what` opens the error's sentence. */
export function parseWholeNumber(
  input: unknown,
  what: string,
  low: number,
  high: number,
): Result<number> {
  const isDigits = typeof input === 'string' && /^(\d+|\d{1,3}(,\d{3})+)$/.test(input.trim());
  const number = isDigits ? Number(input.replaceAll(',', '')) : input;
  if (typeof number === 'number' && Number.isInteger(number) && number >= low && number <= high) {
    return ok(number);
  }
  const range = `from ${formatNumber(low)} to ${formatNumber(high)}`;
  return fail('out-of-range', `${what} must be a whole number ${range}, not ${quote(input)}.`);
}

/** Looks a name up among `choices`. `what` opens the error's sentence. */
export function parseChoice<Choice>(
  input: unknown,
  what: string,
  choices: Readonly<Record<string, Choice>>,
): Result<Choice> {
  const name = typeof input === 'string' ? input.trim().toLowerCase() : '';
  if (Object.hasOwn(choices, name)) return ok(choices[name]!);
  const names = listed(Object.keys(choices), 'or');
  return fail('unknown-choice', `${what} must be ${names}, not ${quote(input)}.`);
}

/** Reads a yes-or-no option, given as a boolean or as `true` or `false`. Left out, it is no. */
export function parseSwitch(input: unknown, what: string): Result<boolean> {
  if (typeof input === 'boolean') return ok(input);
  return parseChoice(input ?? 'false', what, { true: true, false: false });
}
