import { decimal, list, phrase, type Words } from '@parlour/messages';
import { fieldsOf } from '../../input.ts';
import {
  parseOptions,
  spellOptions,
  type Option,
  type Options,
  type Preset,
} from '../../options.ts';
import { fail, ok, type Failure, type Result } from '../../result.ts';
import type { Invitation } from '../../share.ts';
import { contradiction, hasCandidate } from '../candidates.ts';
import { findClash, formatClue, parseClueLine } from '../clues.ts';
import { parseGuess } from '../code.ts';
import { countCodes, MAX_CODES, MAX_OPTIMAL_CODES } from '../codes.ts';
import { HARD_MODE, RULE_OPTIONS } from '../rule-options.ts';
import { describeRules, RULE_SET_NAMES, RULE_SETS, solvedName, type Rules } from '../rules.ts';
import { isWin, type Clue, type Code } from '../score.ts';

export const STRATEGIES = {
  optimal: phrase('solver.strategy.optimal'),
  knuth: phrase('solver.strategy.knuth'),
  entropy: phrase('solver.strategy.entropy'),
  parts: phrase('solver.strategy.parts'),
  'expected-size': phrase('solver.strategy.expected-size'),
  first: phrase('solver.strategy.first'),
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
  /** The guess to start with, after the clues, in place of the strategy's own. */
  readonly first?: Code | undefined;
  /** The guesses already made. Totals count only the guesses after them. */
  readonly clues: readonly Clue[];
}

/** The most secrets that the optimal search takes on. More would not finish in days. */
const MAX_OPTIMAL_SECRETS = 10_000;

/** The heuristic to offer where the optimal search cannot go. */
export const QUICK_STRATEGY: StrategyName = 'entropy';

const OFFERED = RULE_SET_NAMES.filter((name) => solvedName(RULE_SETS[name]));

/** The rules' options without the offer of words, which are still read, to be refused by name. */
export const SOLVER_RULE_OPTIONS: Options<Rules> = {
  ...RULE_OPTIONS,
  rules: {
    ...(RULE_OPTIONS.rules as Option<Rules> & Preset),
    choices: Object.fromEntries(OFFERED.map((name) => [name, describeRules(RULE_SETS[name])])),
    help: phrase('option.rules.help', { usual: 'classic', others: list(OFFERED.slice(1), 'or') }),
  },
};

export const SOLVE_OPTIONS: Options<Rules & Omit<SolveRequest, 'rules' | 'clues'>> = {
  ...SOLVER_RULE_OPTIONS,
  strategy: {
    kind: 'choice',
    choices: STRATEGIES,
    default: 'optimal',
    label: phrase('solver.strategy.label'),
    help: phrase('solver.strategy.help', {
      choices: list(Object.keys(STRATEGIES), 'or'),
      usual: 'optimal',
    }),
    check: refuseWords,
  },
  hard: { ...HARD_MODE, default: false },
  maxGuesses: {
    kind: 'number',
    range: [1, 30],
    label: phrase('solver.cap.label'),
    help: phrase('solver.cap.help'),
  },
  first: {
    kind: 'text',
    argument: phrase('solver.first.argument'),
    label: phrase('solver.first.label'),
    help: phrase('solver.first.help'),
    parse(input, rules) {
      if (typeof input !== 'string') return fail('not-text', phrase('solver.first.not-text'));
      const guess = parseGuess(rules, input);
      return guess.ok ? guess : refuseFirst(guess.problem.code, guess.problem);
    },
  },
};

/** It must come before any code is read, since that would need the word list. */
export function refuseWords({ words }: Rules): Failure | undefined {
  return words ? fail('words', phrase('solver.no-words')) : undefined;
}

function refuseFirst(code: string, cause: Words): Failure {
  return fail(code, phrase('solver.first.at-fault', { cause }));
}

/** A rule set past the limits is refused here, before any work. */
export function parseSolveRequest(
  input: unknown,
  clues: readonly Clue[] = [],
): Result<SolveRequest> {
  const options = parseOptions(SOLVE_OPTIONS, input);
  if (!options.ok) return options;
  const { strategy, hard, maxGuesses, first, ...rules } = options.value;
  const clash = hard && first && findClash(rules, clues, first);
  if (clash) return refuseFirst('hard-mode', clash.why);
  const request = { rules, strategy, hard, maxGuesses, ...(first && { first }), clues };
  return checkLimits(request, clues.length === 0 ? countCodes(rules) : 0) ?? ok(request);
}

/** Why a request is too large, with what would work, given how many secrets fit its clues. */
export function checkLimits(
  { rules, strategy }: SolveRequest,
  secrets: number,
): Failure | undefined {
  const codes = countCodes(rules);
  if (codes > MAX_CODES) {
    const smaller = {
      length: longestSolvable(rules),
      symbols: rules.symbols,
      strategy: QUICK_STRATEGY,
    };
    return fail(
      'too-large',
      phrase('solver.too-many-codes', { codes, most: MAX_CODES, ...smaller }),
    );
  }
  if (strategy !== 'optimal') return undefined;
  if (codes > MAX_OPTIMAL_CODES) {
    const limit = { most: MAX_OPTIMAL_CODES, codes, strategy: QUICK_STRATEGY };
    return fail('too-large', phrase('solver.too-many-for-optimal', limit));
  }
  if (secrets <= MAX_OPTIMAL_SECRETS) return undefined;
  const limit = { most: MAX_OPTIMAL_SECRETS, secrets, strategy: QUICK_STRATEGY };
  return fail('too-large', phrase('solver.too-many-secrets', limit));
}

/** Whether the search may run for minutes or days, so that the user deserves a warning. */
export function mayTakeLong({ rules, strategy, clues }: SolveRequest): boolean {
  const short = rules.symbols > 10 ? 3000 : 5040;
  const quickUpTo = rules.length <= 4 ? short : rules.length === 5 ? 1024 : 128;
  return strategy === 'optimal' && clues.length === 0 && countCodes(rules) > quickUpTo;
}

function longestSolvable(rules: Rules): number {
  let { length } = rules;
  while (countCodes({ ...rules, length }) > MAX_CODES) length--;
  return length;
}

export type Comparison = Omit<SolveRequest, 'strategy'>;

/** Reads a line of clues to solve from. After a win, a strategy would guess the secret again. */
export function parseOpenPosition(rules: Rules, line: string): Result<Clue[]> {
  const clues = refuseWords(rules) ?? parseClueLine(rules, line);
  const win = clues.ok && clues.value.find(isWin);
  if (!win) return clues;
  return fail('won', phrase('solver.clue-wins', { clue: formatClue(win) }));
}

/**
 * Reads a query or a form, in which a blank cap, first guess or clues mean none. It refuses only what no
 * strategy could solve: the optimal search has a lower limit, which `checkLimits` applies.
 */
export function parseComparison(input: unknown): Result<Comparison> {
  const { clues: line, ...fields } = fieldsOf(input);
  const options = {
    ...fields,
    strategy: 'first',
    maxGuesses: textOf(fields.maxGuesses) || undefined,
    first: textOf(fields.first) || undefined,
  };
  const request = parseSolveRequest(options);
  if (!request.ok) return request;
  const { rules, hard, maxGuesses, first } = request.value;
  const clues = parseOpenPosition(rules, textOf(line));
  if (!clues.ok) return clues;
  if (!hasCandidate(rules, clues.value)) return contradiction(rules, clues.value);
  const withClues = parseSolveRequest(options, clues.value);
  if (!withClues.ok) return withClues;
  return ok({ rules, hard, maxGuesses, ...(first && { first }), clues: clues.value });
}

function textOf(field: unknown): string {
  return typeof field === 'string' ? field.normalize('NFKC').trim() : '';
}

/** The solver page's address for a comparison. */
export function comparisonInvitation({ rules, clues, ...others }: Comparison): Invitation {
  return {
    path: ['bulls', 'solver'],
    options: {
      ...spellOptions(SOLVE_OPTIONS, { ...rules, ...others, strategy: 'optimal' }),
      ...(clues.length > 0 && { clues: clues.map(formatClue).join(' ') }),
    },
  };
}

/** The guesses that a secret takes on average, to the places that tell strategies apart. */
export function formatMean({ total, secrets }: { total: number; secrets: number }): Words {
  return decimal(total / secrets, 3);
}

export function describeComparison(comparison: Comparison): Words {
  const { rules, hard, maxGuesses = 0, first = 'none', clues } = comparison;
  return phrase('solver.comparison', {
    rules: describeRules(rules),
    clues: clues.length,
    hard: String(hard),
    cap: maxGuesses,
    first,
  });
}
