import { fieldsOf } from '../../input.ts';
import { spellOptions } from '../../options.ts';
import { fail, ok, type Result } from '../../result.ts';
import type { Invitation } from '../../share.ts';
import { counted } from '../../words.ts';
import { contradiction, hasCandidate } from '../candidates.ts';
import { formatClue, parseClueLine } from '../clues.ts';
import { describeRules, type Rules } from '../rules.ts';
import { isWin, type Clue } from '../score.ts';
import { parseSolveRequest, SOLVE_OPTIONS, type SolveRequest } from './request.ts';
import type { Solution } from './solve.ts';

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
export function formatMean({ total, secrets }: Solution): string {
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
