import { parseOptions, pickOptions, spellOptions, type Option, type Options } from '../options.ts';
import { fail, type Result } from '../result.ts';
import type { Invitation } from '../share.ts';
import { counted } from '../words.ts';

/** What a secret looks like. */
export interface Rules {
  readonly length: number;
  /** How many digits are in play: up to 9 are 1…N, and 10 are 0–9. */
  readonly symbols: number;
  readonly repeats: boolean;
}

/** The rule sets that have a name. */
export const RULE_SETS = {
  classic: { length: 4, symbols: 9, repeats: false },
  moo: { length: 4, symbols: 10, repeats: false },
  pegs: { length: 4, symbols: 6, repeats: true },
} as const satisfies Record<string, Rules>;

export type RuleSetName = keyof typeof RULE_SETS;

const NAMES = Object.keys(RULE_SETS) as RuleSetName[];
const DIGITS = [...'0123456789'];

/** Named rules, or a length, symbols and repeats. What is left out comes from `classic`. */
export const RULE_OPTIONS: Options<Rules> = {
  rules: {
    kind: 'preset',
    values: RULE_SETS,
    choices: Object.fromEntries(NAMES.map((name) => [name, describeRules(RULE_SETS[name])])),
    default: 'classic',
    label: 'Rules',
    subject: 'The rules',
    help: 'classic (the default), moo or pegs',
    custom: 'Choose the length and the digits',
    mixed: 'Give named rules or a length, symbols and repeats, not both.',
    tag: (rules) =>
      ruleSetName(rules) ??
      `${rules.length} of ${rules.symbols}${rules.repeats ? ' with repeats' : ''}`,
  },
  length: {
    kind: 'number',
    range: [1, 10],
    default: RULE_SETS.classic.length,
    label: 'Length',
    subject: 'The length',
    help: 'digits in the secret',
    explain: (length) => `${counted(length, 'digit')} in the secret`,
  },
  symbols: {
    kind: 'number',
    range: [2, 10],
    default: RULE_SETS.classic.symbols,
    label: 'Symbols',
    subject: 'The number of symbols',
    help: 'digits to choose from',
    explain: (symbols) => `Digits from ${digitRange({ ...RULE_SETS.classic, symbols })}`,
  },
  repeats: {
    kind: 'switch',
    default: false,
    label: 'Repeats',
    help: 'let a digit appear more than once',
    on: 'A digit may appear more than once',
    off: 'Each digit is different',
    check({ length, symbols, repeats }) {
      if (repeats || length <= symbols) return undefined;
      const message = `${symbols} symbols cannot fill ${length} places; add symbols or allow repeats.`;
      return fail('too-few-symbols', message);
    },
  },
};

export const HARD_MODE = {
  kind: 'switch',
  label: 'Hard mode',
  help: 'make every guess fit the clues',
  on: 'Every guess must fit the clues',
  off: 'Guess any code',
  tag: 'hard',
} as const satisfies Option;

export function parseRules(input: unknown): Result<Rules> {
  return parseOptions(RULE_OPTIONS, pickOptions(RULE_OPTIONS, input));
}

export function rulesOf({ length, symbols, repeats }: Rules): Rules {
  return { length, symbols, repeats };
}

export function ruleSetName(rules: Rules): RuleSetName | undefined {
  return NAMES.find((name) => {
    const { length, symbols, repeats } = RULE_SETS[name];
    return rules.length === length && rules.symbols === symbols && rules.repeats === repeats;
  });
}

export function ruleOptions(rules: Rules): Invitation['options'] {
  return spellOptions(RULE_OPTIONS, rules);
}

export function secretDigits({ symbols }: Rules): string[] {
  return symbols === 10 ? [...DIGITS] : DIGITS.slice(1, symbols + 1);
}

/** The digits that a guess may hold. Under `classic` they include a 0, which never matches. */
export function guessDigits(rules: Rules): string[] {
  return ruleSetName(rules) === 'classic' ? [...DIGITS] : secretDigits(rules);
}

/** The digits of a secret in words: "1 to 9". */
function digitRange(rules: Rules): string {
  const digits = secretDigits(rules);
  return `${digits[0]} to ${digits.at(-1)}`;
}

/** The rules in a line: "4 different digits from 1 to 9". */
export function describeRules(rules: Rules): string {
  const range = digitRange(rules);
  if (rules.repeats) return `${counted(rules.length, 'digit')} from ${range}, repeats allowed`;
  return `${counted(rules.length, 'digit', 'different digits')} from ${range}`;
}

export function zeroNote(rules: Rules): string | undefined {
  return ruleSetName(rules) === 'classic' ? 'The secret has no 0.' : undefined;
}
