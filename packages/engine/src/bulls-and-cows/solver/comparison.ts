import { fieldsOf, parseChoice } from '../../input.ts';
import { fail, ok, type Result } from '../../result.ts';
import type { Invitation } from '../../share.ts';
import { counted } from '../../words.ts';
import { contradiction, listCandidates } from '../candidates.ts';
import { formatClue, parseClueLine } from '../clues.ts';
import { describeRules, ruleOptions, type Rules } from '../rules.ts';
import { isWin, type Clue } from '../score.ts';
import { parseSolveRequest, type SolveRequest } from './request.ts';

/** One position, for every strategy to solve. */
export type Comparison = Omit<SolveRequest, 'strategy'>;

/** The fields that {@link parseComparison} reads. */
export const COMPARISON_FIELDS = [
  'rules',
  'length',
  'symbols',
  'repeats',
  'hard',
  'max-guesses',
  'clues',
] as const;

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
  const fields = fieldsOf(input);
  // `?hard` is how the flag `--hard` looks in a query.
  const flag = fields.hard === '' ? 'true' : (fields.hard ?? 'false');
  const hard = parseChoice(flag, 'Hard mode', { true: true, false: false });
  if (!hard.ok) return hard;
  const request = parseSolveRequest({
    ...fields,
    strategy: 'first',
    maxGuesses: textOf(fields['max-guesses']) || undefined,
  });
  if (!request.ok) return request;
  const { rules, maxGuesses } = request.value;
  const clues = parseOpenPosition(rules, textOf(fields.clues));
  if (!clues.ok) return clues;
  if (listCandidates(rules, clues.value, 1).length === 0) return contradiction(rules, clues.value);
  return ok({ rules, hard: hard.value, maxGuesses, clues: clues.value });
}

function textOf(field: unknown): string {
  return typeof field === 'string' ? field.normalize('NFKC').trim() : '';
}

/** The solver page's address for a comparison. */
export function comparisonInvitation({ rules, hard, maxGuesses, clues }: Comparison): Invitation {
  return {
    path: ['bulls', 'solver'],
    options: {
      ...ruleOptions(rules),
      ...(hard && { hard }),
      ...(maxGuesses && { 'max-guesses': String(maxGuesses) }),
      ...(clues.length > 0 && { clues: clues.map(formatClue).join(' ') }),
    },
  };
}

/** What is being solved, in a line. */
export function describeComparison({ rules, hard, maxGuesses, clues }: Comparison): string {
  const conditions = [
    clues.length > 0 && `after ${counted(clues.length, 'clue')}`,
    hard && 'hard mode',
    maxGuesses && `cap of ${maxGuesses}`,
  ];
  return [describeRules(rules), ...conditions].filter(Boolean).join('; ');
}
