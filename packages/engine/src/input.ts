import { list, phrase, type Phrase, type Words } from '@parlour/messages';
import { fail, ok, type Failure, type Result } from './result.ts';
import { printable, quoted } from './words.ts';

export function isObject(input: unknown): input is object {
  return typeof input === 'object' && input !== null && !Array.isArray(input);
}

/** The fields of something that should be an object. Anything else, a list too, has none. */
export function fieldsOf(input: unknown): Readonly<Record<string, unknown>> {
  return isObject(input) ? { ...input } : {};
}

/** Why `input` is not an object that holds only these fields, if it is not. It may be left out. */
export function checkFields(input: unknown, known: readonly string[]): Failure | undefined {
  if (input === undefined) return undefined;
  if (!isObject(input)) {
    return fail('not-settings', phrase('input.not-settings', { given: quoted(input) }));
  }
  const unknownField = Object.keys(input).find((name) => !known.includes(name));
  if (unknownField === undefined) return undefined;
  return fail(
    'unknown-field',
    phrase('input.unknown-setting', { given: quoted(unknownField), known: list(known, 'or') }),
  );
}

/** The sentence that refuses `input`, which may have been left out. `what` opens it. */
export function mustBe(what: Words, wanted: Words, input: unknown): Phrase {
  if (input === undefined) return phrase('input.must-be-given', { what, wanted });
  return phrase('input.must-be', { what, wanted, given: quoted(input) });
}

/** Digits, with or without one kind of separator between their thousands. */
const DIGITS = /^(\d+|\d{1,3}([,'’_\p{Zs}])\d{3}(\2\d{3})*)$/u;

/** Spanish parts thousands with full stops, but only from 10.000. So 1.000 may be a spreadsheet's 1. */
const WITH_STOPS = /^(?!\d\.\d{3}$)\d{1,3}(\.\d{3})+$/;

/** Reads a whole number, given as a number or as digits. `what` opens the error's sentence. */
export function parseWholeNumber(
  input: unknown,
  what: Words,
  low: number,
  high: number,
): Result<number> {
  const isDigits =
    typeof input === 'string' && [DIGITS, WITH_STOPS].some((form) => form.test(input.trim()));
  const number = isDigits ? Number(input.replace(/\D/g, '')) : input;
  if (typeof number === 'number' && Number.isInteger(number) && number >= low && number <= high) {
    return ok(number);
  }
  return fail('out-of-range', mustBe(what, phrase('input.whole-number', { low, high }), input));
}

/** Looks a name up among `choices`. `what` opens the error's sentence. */
export function parseChoice<Choice>(
  input: unknown,
  what: Words,
  choices: Readonly<Record<string, Choice>>,
): Result<Choice> {
  const name = typeof input === 'string' ? input.trim().toLowerCase() : '';
  if (Object.hasOwn(choices, name)) return ok(choices[name]!);
  const names = list(Object.keys(choices), 'or');
  return fail('unknown-choice', mustBe(what, names, input));
}

/** Reads a yes-or-no option, given as a boolean or as `true` or `false`. Left out, it is no. */
export function parseSwitch(input: unknown, what: Words): Result<boolean> {
  if (typeof input === 'boolean') return ok(input);
  return parseChoice(input ?? 'false', what, { true: true, false: false });
}

/** Reads a name or a title of up to `most` characters as one tidy line. It may be empty. */
export function parseLine(input: unknown, what: Words, most: number): Result<string> {
  if (typeof input !== 'string') return fail('not-text', mustBe(what, phrase('input.text'), input));
  const text = input.normalize('NFC').replace(/\s+/g, ' ').trim();
  if (text.length > 2 * most || [...text].length > most) {
    return fail('too-long', phrase('input.too-long', { what, most }));
  }
  if (printable(text) === text) return ok(text);
  return fail('not-printable', phrase('input.not-printable', { what }));
}

/** The value of a JSON text, or `undefined` if it is not valid. */
export function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A move's first word, and all that follows the space after it. */
export function splitMove(text: string): [verb: string, rest: string] {
  const at = text.indexOf(' ');
  return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at + 1)];
}

/** What comes before a sign, trimmed, and all that follows it if it is there. */
export function splitAt(text: string, sign: string): [string, string?] {
  const at = text.indexOf(sign);
  return at < 0 ? [text.trim()] : [text.slice(0, at).trim(), text.slice(at + sign.length)];
}

export const MAX_NAME = 40;

/** Whether text shows nothing: it has only spaces, fillers, joiners and the blank of Braille. */
export function isBlank(text: string): boolean {
  return /^[\s\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]*$/u.test(text);
}

/** Reads a player's or a winner's name. It may be empty, as one that shows nothing is. */
export function parseName(input: unknown): Result<string> {
  const name = parseLine(input, phrase('input.name'), MAX_NAME);
  return name.ok && isBlank(name.value) ? ok('') : name;
}
