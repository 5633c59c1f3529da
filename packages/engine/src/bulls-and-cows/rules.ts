import { lower, phrase, type Phrase, type Words } from '@parlour/messages';
import { parseOptions, pickOptions, spellOptions, type Option, type Options } from '../options.ts';
import { fail, type Result } from '../result.ts';
import type { Invitation } from '../share.ts';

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

const TITLES: Readonly<Record<RuleSetName, Phrase>> = {
  classic: phrase('option.rules.name.classic'),
  moo: phrase('option.rules.name.moo'),
  pegs: phrase('option.rules.name.pegs'),
};

const NAMES = Object.keys(RULE_SETS) as RuleSetName[];
const DIGITS = [...'0123456789'];

/** Named rules, or a length, symbols and repeats. What is left out comes from `classic`. */
export const RULE_OPTIONS: Options<Rules> = {
  rules: {
    kind: 'preset',
    values: RULE_SETS,
    choices: Object.fromEntries(NAMES.map((name) => [name, describeRules(RULE_SETS[name])])),
    names: TITLES,
    default: 'classic',
    label: phrase('option.rules.label'),
    subject: phrase('option.rules.subject'),
    help: phrase('option.rules.help', { usual: 'classic', second: 'moo', third: 'pegs' }),
    custom: phrase('option.rules.custom'),
    mixed: phrase('option.rules.mixed'),
    tag: tagRules,
  },
  length: {
    kind: 'number',
    range: [1, 10],
    default: RULE_SETS.classic.length,
    label: phrase('option.length.label'),
    subject: phrase('option.length.subject'),
    help: phrase('option.length.help'),
    explain: (length) => phrase('option.length.explain', { length }),
  },
  symbols: {
    kind: 'number',
    range: [2, 10],
    default: RULE_SETS.classic.symbols,
    label: phrase('option.symbols.label'),
    subject: phrase('option.symbols.subject'),
    help: phrase('option.symbols.help'),
    explain: (symbols) => phrase('option.symbols.explain', rangeOf(secretDigits({ symbols }))),
  },
  repeats: {
    kind: 'switch',
    default: false,
    label: phrase('option.repeats.label'),
    help: phrase('option.repeats.help'),
    on: phrase('option.repeats.on'),
    off: phrase('option.repeats.off'),
    check({ length, symbols, repeats }) {
      if (repeats || length <= symbols) return undefined;
      return fail('too-few-symbols', phrase('option.repeats.needed', { symbols, length }));
    },
  },
};

export const HARD_MODE = {
  kind: 'switch',
  label: phrase('option.hard.label'),
  subject: phrase('option.hard.subject'),
  help: phrase('option.hard.help'),
  on: phrase('option.hard.on'),
  off: phrase('option.hard.off'),
  tag: phrase('option.hard.tag'),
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

export function secretDigits({ symbols }: Pick<Rules, 'symbols'>): string[] {
  return symbols === 10 ? [...DIGITS] : DIGITS.slice(1, symbols + 1);
}

/** The digits that a guess may hold. Under `classic` they include a 0, which never matches. */
export function guessDigits(rules: Rules): string[] {
  return ruleSetName(rules) === 'classic' ? [...DIGITS] : secretDigits(rules);
}

/** The ends of some ascending digits, for a message's "1 to 9". */
export function rangeOf(digits: readonly string[]): { low: string; high: string } {
  return { low: digits[0]!, high: digits.at(-1)! };
}

/** The rules in a line: "4 different digits from 1 to 9". */
export function describeRules(rules: Rules): Phrase {
  const values = { length: rules.length, ...rangeOf(secretDigits(rules)) };
  return rules.repeats
    ? phrase('bulls.rules.repeating', values)
    : phrase('bulls.rules.different', values);
}

export function zeroNote(rules: Rules): Phrase | undefined {
  return ruleSetName(rules) === 'classic' ? phrase('bulls.rules.no-zero') : undefined;
}

function tagRules(rules: Rules): Words {
  const name = ruleSetName(rules);
  if (name) return lower(TITLES[name]);
  const { length, symbols, repeats } = rules;
  return repeats
    ? phrase('option.rules.tag-with-repeats', { length, symbols })
    : phrase('option.rules.tag', { length, symbols });
}
