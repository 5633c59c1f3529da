import { phrase, type Phrase } from '@parlour/messages';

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

export const RULE_SET_NAMES = Object.keys(RULE_SETS) as RuleSetName[];
const DIGITS = [...'0123456789'];

export function rulesOf({ length, symbols, repeats }: Rules): Rules {
  return { length, symbols, repeats };
}

export function ruleSetName(rules: Rules): RuleSetName | undefined {
  return RULE_SET_NAMES.find((name) => {
    const { length, symbols, repeats } = RULE_SETS[name];
    return rules.length === length && rules.symbols === symbols && rules.repeats === repeats;
  });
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
