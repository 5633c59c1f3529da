import { phrase } from '@parlour/messages';
import { fail, ok, type Failure, type Result } from '../result.ts';
import { quoted } from '../words.ts';
import { guessDigits, kindOf, rangeOf, secretDigits, type Rules } from './rules.ts';
import type { Code } from './score.ts';
import { vocabularyOf } from './vocabulary/vocabulary.ts';

/** What a code is for. Under `classic`, only a guess may hold a 0. */
export type Role = 'guess' | 'secret';

const STRANGERS = { digit: /\D/u, symbol: /[^\dA-F]/u, letter: /[^A-Z]/u };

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
  const typed = inCapitals(rules, entry + readCode(key));
  const stranger = checkSymbols(rules, typed, role);
  if (!stranger && typed.length > rules.length) {
    const kind = kindOf(rules);
    return fail('entry-full', phrase('bulls.code.full', { role, kind, length: rules.length }));
  }
  return stranger ?? checkDigits(rules, typed, role) ?? ok(typed);
}

/** The code as records and views hold it, if the rules allow it. */
export function checkCode(rules: Rules, typed: Code, role: Role): Result<Code> {
  const code = inCapitals(rules, typed);
  const stranger = checkSymbols(rules, code, role);
  if (!stranger && code.length !== rules.length) {
    const lengths = { kind: kindOf(rules), length: rules.length, given: code.length };
    return fail('wrong-length', phrase('bulls.code.wrong-length', { role, ...lengths }));
  }
  return stranger ?? checkDigits(rules, code, role) ?? checkWord(rules, code, role) ?? ok(code);
}

/** A code without its spaces. NFKC turns the full-width digits of East Asian keyboards into the usual ones. */
export function readCode(text: string): Code {
  return /^\d*$/.test(text) ? text : text.normalize('NFKC').replace(/\s/g, '');
}

function inCapitals(rules: Rules, code: string): string {
  return kindOf(rules) === 'digit' ? code : code.toUpperCase();
}

function allowedIn(rules: Rules, role: Role): string[] {
  return role === 'guess' ? guessDigits(rules) : secretDigits(rules);
}

/** Refuses a character that is not even of the right kind. */
function checkSymbols(rules: Rules, code: string, role: Role): Failure | undefined {
  const kind = kindOf(rules);
  const stranger = STRANGERS[kind].exec(code);
  if (!stranger) return undefined;
  const values = { given: quoted(stranger[0]), kind, ...rangeOf(allowedIn(rules, role)) };
  return fail('not-a-digit', phrase('bulls.code.not-a-digit', values));
}

function checkWord(rules: Rules, word: Code, role: Role): Failure | undefined {
  if (!rules.words) return undefined;
  const { familiar, rare, offensive } = vocabularyOf(rules);
  if (familiar.includes(word) || rare.includes(word)) return undefined;
  if (!offensive.includes(word)) return fail('not-a-word', phrase('bulls.words.unknown', { word }));
  return role === 'guess' ? undefined : fail('offensive', phrase('bulls.words.offensive'));
}

function checkDigits(rules: Rules, code: string, role: Role): Failure | undefined {
  const allowed = allowedIn(rules, role);
  for (let place = 0; place < code.length; place++) {
    const digit = code[place]!;
    if (!allowed.includes(digit)) {
      const why = phrase('bulls.code.digit-out-of-range', { role, digit, ...rangeOf(allowed) });
      return fail('digit-out-of-range', why);
    }
    if (!rules.repeats && code.indexOf(digit) < place) {
      return fail(
        'repeated-digit',
        phrase('bulls.code.repeated-digit', { digit, kind: kindOf(rules) }),
      );
    }
  }
  return undefined;
}
