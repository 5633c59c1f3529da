import { fieldsOf, parseChoice, parseSwitch, parseWholeNumber } from '../input.ts';
import { fail, ok, type Result } from '../result.ts';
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

/** A key of {@link RULE_SETS}. */
export type RuleSetName = keyof typeof RULE_SETS;

const NAMES = Object.keys(RULE_SETS) as RuleSetName[];
const DIGITS = [...'0123456789'];

/** The fields that {@link parseRules} reads. */
export const RULE_FIELDS = ['rules', 'length', 'symbols', 'repeats'];

/** The range of a custom rule set's numbers. */
export const RULE_LIMITS = { length: [1, 10], symbols: [2, 10] } as const;

/**
 * Reads `{ rules: 'moo' }` or `{ length, symbols, repeats }`. What is left out comes from `classic`.
 */
export function parseRules(input: unknown): Result<Rules> {
  const custom = fieldsOf(input);
  const name = custom.rules;
  if (name !== undefined) {
    if ((custom.length ?? custom.symbols ?? custom.repeats) !== undefined) {
      return fail('mixed-rules', 'Give named rules or a length, symbols and repeats, not both.');
    }
    return parseChoice<Rules>(name, 'The rules', RULE_SETS);
  }
  const { classic } = RULE_SETS;
  const length = parseWholeNumber(
    custom.length ?? classic.length,
    'The length',
    ...RULE_LIMITS.length,
  );
  if (!length.ok) return length;
  const symbols = parseWholeNumber(
    custom.symbols ?? classic.symbols,
    'The number of symbols',
    ...RULE_LIMITS.symbols,
  );
  if (!symbols.ok) return symbols;
  const repeats = parseSwitch(custom.repeats, 'Repeats');
  if (!repeats.ok) return repeats;
  if (!repeats.value && length.value > symbols.value) {
    return fail(
      'too-few-symbols',
      `${symbols.value} symbols cannot fill ${length.value} places; add symbols or allow repeats.`,
    );
  }
  return ok({ length: length.value, symbols: symbols.value, repeats: repeats.value });
}

/** The rules alone, out of settings that hold more. */
export function rulesOf({ length, symbols, repeats }: Rules): Rules {
  return { length, symbols, repeats };
}

/** The name of a rule set, unless it is a custom one. */
export function ruleSetName(rules: Rules): RuleSetName | undefined {
  return NAMES.find((name) => {
    const { length, symbols, repeats } = RULE_SETS[name];
    return rules.length === length && rules.symbols === symbols && rules.repeats === repeats;
  });
}

/** The kind of round in a few words: "classic", "5 of 8 with repeats, hard, devious". */
export function nameVariant(
  rules: Rules & { readonly hard?: boolean; readonly devious?: boolean },
): string {
  const { length, symbols, repeats, hard, devious } = rules;
  const name = ruleSetName(rules) ?? `${length} of ${symbols}${repeats ? ' with repeats' : ''}`;
  return [name, hard && 'hard', devious && 'devious'].filter(Boolean).join(', ');
}

/** The fewest options from which {@link parseRules} gives these rules. */
export function ruleOptions(rules: Rules): Record<string, string | true> {
  const name = ruleSetName(rules);
  if (name) return name === 'classic' ? {} : { rules: name };
  const { length, symbols, repeats } = rules;
  return { length: String(length), symbols: String(symbols), ...(repeats && { repeats }) };
}

/** The digits that a secret may hold, in ascending order. */
export function secretDigits({ symbols }: Rules): string[] {
  return symbols === 10 ? [...DIGITS] : DIGITS.slice(1, symbols + 1);
}

/** The digits that a guess may hold. Under `classic` they include a 0, which never matches. */
export function guessDigits(rules: Rules): string[] {
  return ruleSetName(rules) === 'classic' ? [...DIGITS] : secretDigits(rules);
}

/** The digits of a secret in words: "1 to 9". */
export function digitRange(rules: Rules): string {
  const digits = secretDigits(rules);
  return `${digits[0]} to ${digits.at(-1)}`;
}

/** The rules in a line: "4 different digits from 1 to 9". */
export function describeRules(rules: Rules): string {
  const range = digitRange(rules);
  if (rules.repeats) return `${counted(rules.length, 'digit')} from ${range}, repeats allowed`;
  return `${counted(rules.length, 'digit', 'different digits')} from ${range}`;
}

/** What to tell a player who may guess a digit that no secret holds. */
export function zeroNote(rules: Rules): string | undefined {
  return ruleSetName(rules) === 'classic' ? 'The secret has no 0.' : undefined;
}
