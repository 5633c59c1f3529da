import { phrase } from '@parlour/messages';
import { fail, ok, type Failure, type Result } from '../result.ts';
import { quoted } from '../words.ts';
import { guessDigits, rangeOf, secretDigits, type Rules } from './rules.ts';
import type { Code } from './score.ts';

/** What a code is for. Under `classic`, only a guess may hold a 0. */
export type Role = 'guess' | 'secret';

export function parseGuess(rules: Rules, text: string): Result<Code> {
  return checkCode(rules, readCode(text), 'guess');
}

export function parseSecret(rules: Rules, text: string): Result<Code> {
  return checkCode(rules, readCode(text), 'secret');
}

/** Adds a typed key to a half-entered code, or says why it does not belong there. */
export function typeDigit(
  rules: Rules,
  entry: string,
  key: string,
  role: Role = 'guess',
): Result<string> {
  const typed = entry + readCode(key);
  if (typed.length > rules.length && /^\d+$/.test(typed)) {
    return fail('entry-full', phrase('bulls.code.full', { role, length: rules.length }));
  }
  return checkDigits(rules, typed, role) ?? ok(typed);
}

export function checkCode(rules: Rules, code: Code, role: Role): Result<Code> {
  if (code.length !== rules.length && /^\d*$/.test(code)) {
    const lengths = { length: rules.length, given: code.length };
    return fail('wrong-length', phrase('bulls.code.wrong-length', { role, ...lengths }));
  }
  return checkDigits(rules, code, role) ?? ok(code);
}

/** A code without its spaces. NFKC turns the full-width digits of East Asian keyboards into the usual ones. */
export function readCode(text: string): Code {
  return /^\d*$/.test(text) ? text : text.normalize('NFKC').replace(/\s/g, '');
}

function checkDigits(rules: Rules, code: string, role: Role): Failure | undefined {
  const allowed = role === 'guess' ? guessDigits(rules) : secretDigits(rules);
  const badCharacter = /\D/u.exec(code);
  if (badCharacter) {
    const given = quoted(badCharacter[0]);
    return fail('not-a-digit', phrase('bulls.code.not-a-digit', { given, ...rangeOf(allowed) }));
  }
  for (let place = 0; place < code.length; place++) {
    const digit = code[place]!;
    if (!allowed.includes(digit)) {
      const why = phrase('bulls.code.digit-out-of-range', { role, digit, ...rangeOf(allowed) });
      return fail('digit-out-of-range', why);
    }
    if (!rules.repeats && code.indexOf(digit) < place) {
      return fail('repeated-digit', phrase('bulls.code.repeated-digit', { digit }));
    }
  }
  return undefined;
}
