// The rules as flags, links and forms give them.
import { list, lower, phrase, type Phrase, type Words } from '@parlour/messages';
import { parseWholeNumber } from '../input.ts';
import { parseOptions, pickOptions, spellOptions, type Option, type Options } from '../options.ts';
import { fail, type Result } from '../result.ts';
import type { Invitation } from '../share.ts';
import {
  describeRules,
  kindOf,
  rangeOf,
  RULE_SET_NAMES,
  RULE_SETS,
  ruleSetName,
  secretDigits,
  type Rules,
  type RuleSetName,
} from './rules.ts';

const TITLES: Readonly<Record<RuleSetName, Phrase>> = {
  classic: phrase('option.rules.name.classic'),
  moo: phrase('option.rules.name.moo'),
  pegs: phrase('option.rules.name.pegs'),
  words: phrase('option.rules.name.words'),
  words5: phrase('option.rules.name.words5'),
};

/** Named rules, or a length, symbols and repeats. What is left out comes from `classic`. */
export const RULE_OPTIONS: Options<Rules> = {
  rules: {
    kind: 'preset',
    values: RULE_SETS,
    choices: {
      ...Object.fromEntries(RULE_SET_NAMES.map((name) => [name, describeRules(RULE_SETS[name])])),
      pegs: phrase('bulls.rules.colours-repeating', {
        length: RULE_SETS.pegs.length,
        symbols: RULE_SETS.pegs.symbols,
      }),
    },
    names: TITLES,
    default: 'classic',
    label: phrase('option.rules.label'),
    subject: phrase('option.rules.subject'),
    help: phrase('option.rules.help', {
      usual: 'classic',
      others: list(RULE_SET_NAMES.slice(1), 'or'),
    }),
    custom: phrase('option.rules.custom'),
    mixed: phrase('option.rules.mixed'),
    tag: tagRules,
  },
  words: { kind: 'text', label: phrase('option.words.label'), parse: parseListVersion },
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
    range: [2, 16],
    fixed: ({ words }) => words && RULE_SETS.words.symbols,
    default: RULE_SETS.classic.symbols,
    label: phrase('option.symbols.label'),
    subject: phrase('option.symbols.subject'),
    help: phrase('option.symbols.help'),
    explain: (symbols) =>
      phrase('option.symbols.explain', {
        kind: kindOf({ symbols }),
        ...rangeOf(secretDigits({ symbols })),
      }),
  },
  repeats: {
    kind: 'switch',
    default: false,
    label: phrase('option.repeats.label'),
    help: phrase('option.repeats.help'),
    on: phrase('option.repeats.on'),
    off: phrase('option.repeats.off'),
    check(rules) {
      const { length, symbols, repeats, words } = rules;
      if (words && !ruleSetName(rules)) return fail('no-such-words', phrase('option.words.shape'));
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

export function ruleOptions(rules: Rules): Invitation['options'] {
  return spellOptions(RULE_OPTIONS, rules);
}

function parseListVersion(input: unknown): Result<number> {
  return parseWholeNumber(input, phrase('option.words.label'), 1, RULE_SETS.words.words);
}

function tagRules(rules: Rules): Words {
  const name = ruleSetName(rules);
  if (name) return lower(TITLES[name]);
  const { length, symbols, repeats } = rules;
  return repeats
    ? phrase('option.rules.tag-with-repeats', { length, symbols })
    : phrase('option.rules.tag', { length, symbols });
}
