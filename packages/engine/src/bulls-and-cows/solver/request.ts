import { fieldsOf } from '../../input.ts';
import { parseOptions, spellOptions, type Options } from '../../options.ts';
import { fail, ok, type Failure, type Result } from '../../result.ts';
import type { Invitation } from '../../share.ts';
import { counted, formatNumber, listed } from '../../words.ts';
import { contradiction, hasCandidate } from '../candidates.ts';
import { formatClue, parseClueLine } from '../clues.ts';
import { countCodes, MAX_CODES } from '../codes.ts';
import { describeRules, HARD_MODE, RULE_OPTIONS, type Rules } from '../rules.ts';
import { isWin, type Clue } from '../score.ts';

export const STRATEGIES = {
  optimal: 'The fewest guesses in total, proved by search',
  knuth: 'Keeps the largest group small',
  entropy: 'Gains the most information',
  parts: 'Makes the most groups',
  'expected-size': 'Leaves the fewest secrets on average',
  first: 'Guesses the lowest code that fits',
} as const;

export type StrategyName = keyof typeof STRATEGIES;

/** What to solve. It is plain data, so that it can be sent to a worker. */
export interface SolveRequest {
  readonly rules: Rules;
  readonly strategy: StrategyName;
  /** Whether every guess must fit the clues. */
  readonly hard: boolean;
  /** The most guesses, after the clues, that any secret may take. */
  readonly maxGuesses?: number | undefined;
  /** The guesses already made. Totals count only the guesses after them. */
  readonly clues: readonly Clue[];
}

/** The most secrets that the optimal search takes on. More would not finish in days. */
const MAX_OPTIMAL_SECRETS = 10_000;

export const SOLVE_OPTIONS: Options<Rules & Omit<SolveRequest, 'rules' | 'clues'>> = {
  ...RULE_OPTIONS,
  strategy: {
    kind: 'choice',
    choices: STRATEGIES,
    default: 'optimal',
    label: 'The strategy',
    help: `${listed(Object.keys(STRATEGIES), 'or')} (default: optimal)`,
  },
  hard: { ...HARD_MODE, default: false },
  maxGuesses: {
    kind: 'number',
    range: [1, 30],
    label: 'The cap on guesses',
    help: 'the most guesses that any secret may take',
  },
};

/** A rule set past the limits is refused here, before any work. */
export function parseSolveRequest(
  input: unknown,
  clues: readonly Clue[] = [],
): Result<SolveRequest> {
  const options = parseOptions(SOLVE_OPTIONS, input);
  if (!options.ok) return options;
  const { strategy, hard, maxGuesses, ...rules } = options.value;
  const request = { rules, strategy, hard, maxGuesses, clues };
  return checkLimits(request, clues.length === 0 ? countCodes(rules) : 0) ?? ok(request);
}

/** Why a request is too large, with what would work, given how many secrets fit its clues. */
export function checkLimits(
  { rules, strategy }: SolveRequest,
  secrets: number,
): Failure | undefined {
  if (countCodes(rules) > MAX_CODES) {
    const codes = formatNumber(countCodes(rules));
    return fail(
      'too-large',
      `These rules have ${codes} codes and the solver takes up to ${formatNumber(MAX_CODES)}; ` +
        `${describeSmaller(rules)} would work with a heuristic such as entropy.`,
    );
  }
  if (strategy !== 'optimal' || secrets <= MAX_OPTIMAL_SECRETS) return undefined;
  return fail(
    'too-large',
    `The optimal search takes up to ${formatNumber(MAX_OPTIMAL_SECRETS)} secrets, not ` +
      `${formatNumber(secrets)}; a heuristic such as entropy would work, and so would more clues.`,
  );
}

/** Whether the search may run for minutes or days, so that the user deserves a warning. */
export function mayTakeLong({ rules, strategy, clues }: SolveRequest): boolean {
  const quickUpTo = rules.length <= 4 ? 5040 : rules.length === 5 ? 1024 : 128;
  return strategy === 'optimal' && clues.length === 0 && countCodes(rules) > quickUpTo;
}

function describeSmaller(rules: Rules): string {
  let { length } = rules;
  while (countCodes({ ...rules, length }) > MAX_CODES) length--;
  return `length ${length} with ${rules.symbols} symbols`;
}

export type Comparison = Omit<SolveRequest, 'strategy'>;

/** Reads a line of clues to solve from. After a win, a strategy would guess the secret again. */
export function parseOpenPosition(rules: Rules, line: string): Result<Clue[]> {
  const clues = parseClueLine(rules, line);
  const win = clues.ok && clues.value.find(isWin);
  if (!win) return clues;
  return fail('won', `The clue ${formatClue(win)} ends the game; leave it out to solve the rest.`);
}

/**
 * Reads a query or a form, in which a blank cap or blank clues mean none. It refuses only what no
 * strategy could solve: the optimal search has a lower limit, which `checkLimits` applies.
 */
export function parseComparison(input: unknown): Result<Comparison> {
  const { clues: line, ...fields } = fieldsOf(input);
  const request = parseSolveRequest({
    ...fields,
    strategy: 'first',
    maxGuesses: textOf(fields.maxGuesses) || undefined,
  });
  if (!request.ok) return request;
  const { rules, hard, maxGuesses } = request.value;
  const clues = parseOpenPosition(rules, textOf(line));
  if (!clues.ok) return clues;
  if (!hasCandidate(rules, clues.value)) return contradiction(rules, clues.value);
  return ok({ rules, hard, maxGuesses, clues: clues.value });
}

function textOf(field: unknown): string {
  return typeof field === 'string' ? field.normalize('NFKC').trim() : '';
}

/** The solver page's address for a comparison. */
export function comparisonInvitation({ rules, hard, maxGuesses, clues }: Comparison): Invitation {
  return {
    path: ['bulls', 'solver'],
    options: {
      ...spellOptions(SOLVE_OPTIONS, { ...rules, strategy: 'optimal', hard, maxGuesses }),
      ...(clues.length > 0 && { clues: clues.map(formatClue).join(' ') }),
    },
  };
}

/** The guesses that a secret takes on average, to the places that tell strategies apart. */
export function formatMean({ total, secrets }: { total: number; secrets: number }): string {
  return (total / secrets).toFixed(3);
}

export function describeComparison({ rules, hard, maxGuesses, clues }: Comparison): string {
  const conditions = [
    clues.length > 0 && `after ${counted(clues.length, 'clue')}`,
    hard && 'hard mode',
    maxGuesses && `cap of ${maxGuesses}`,
  ];
  return [describeRules(rules), ...conditions].filter(Boolean).join('; ');
}
