import { phrase, type Phrase } from '@parlour/messages';

/** What a secret looks like. */
export interface Rules {
  readonly length: number;
  /** How many symbols are in play: up to 9 are 1…N, 10 to 16 are 0–9 and then A–F, and words have 26. */
  readonly symbols: number;
  readonly repeats: boolean;
  /** Codes are English words, from this version of the list. */
  readonly words?: number;
}

/** The rule sets that have a name. */
export const RULE_SETS = {
  classic: { length: 4, symbols: 9, repeats: false },
  moo: { length: 4, symbols: 10, repeats: false },
  pegs: { length: 4, symbols: 6, repeats: true },
  words: { length: 4, symbols: 26, repeats: false, words: 1 },
  words5: { length: 5, symbols: 26, repeats: false, words: 1 },
} as const satisfies Record<string, Rules>;

export type RuleSetName = keyof typeof RULE_SETS;

export type SolvedName = Exclude<RuleSetName, `words${string}`>;

export const RULE_SET_NAMES = Object.keys(RULE_SETS) as RuleSetName[];

/** A symbol's value is its place here. */
const SYMBOLS = [...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** How many values a symbol can have under any rules, for sizing tables. */
export const VALUES = SYMBOLS.length;

export function valueOf(symbol: string): number {
  return parseInt(symbol, VALUES);
}

/** The code whose symbols have these values. */
export function spell(values: Iterable<number>): string {
  let code = '';
  for (const value of values) code += SYMBOLS[value]!;
  return code;
}

export function rulesOf({ length, symbols, repeats, words }: Rules): Rules {
  return words ? { length, symbols, repeats, words } : { length, symbols, repeats };
}

export function ruleSetName(rules: Rules): RuleSetName | undefined {
  return RULE_SET_NAMES.find((name) => {
    const { length, symbols, repeats } = RULE_SETS[name];
    return rules.length === length && rules.symbols === symbols && rules.repeats === repeats;
  });
}

/** The name of rules that have been solved, so that all advice under them is exact. */
export function solvedName(rules: Rules): SolvedName | undefined {
  return rules.words ? undefined : (ruleSetName(rules) as SolvedName | undefined);
}

export function secretDigits({ symbols }: Pick<Rules, 'symbols'>): string[] {
  if (symbols === RULE_SETS.words.symbols) return SYMBOLS.slice(10);
  return symbols >= 10 ? SYMBOLS.slice(0, symbols) : SYMBOLS.slice(1, symbols + 1);
}

/** The digits that a guess may hold. Under `classic` they include a 0, which never matches. */
export function guessDigits(rules: Rules): string[] {
  return ruleSetName(rules) === 'classic' ? SYMBOLS.slice(0, 10) : secretDigits(rules);
}

/** What a sentence calls the parts of a code. */
export function kindOf({
  symbols,
  words,
}: Pick<Rules, 'symbols' | 'words'>): 'digit' | 'symbol' | 'letter' {
  return words ? 'letter' : symbols > 10 ? 'symbol' : 'digit';
}

/** The ends of some ascending digits, for a message's "1 to 9". */
export function rangeOf(digits: readonly string[]): { low: string; high: string } {
  return { low: digits[0]!, high: digits.at(-1)! };
}

/** The rules in a line: "4 different digits from 1 to 9". */
export function describeRules(rules: Rules): Phrase {
  if (rules.words) return phrase('bulls.rules.words', { length: rules.length });
  const values = { length: rules.length, kind: kindOf(rules), ...rangeOf(secretDigits(rules)) };
  return rules.repeats
    ? phrase('bulls.rules.repeating', values)
    : phrase('bulls.rules.different', values);
}

export function zeroNote(rules: Rules): Phrase | undefined {
  return ruleSetName(rules) === 'classic' ? phrase('bulls.rules.no-zero') : undefined;
}
