import { phrase, type Words } from '@parlour/messages';
import { fail, ok, type Failure, type Result } from '../../result.ts';
import { listCandidates } from '../candidates.ts';
import { findClash, MAX_CLUES } from '../clues.ts';
import { parseGuess, parseSecret } from '../code.ts';
import type { Rules } from '../rules.ts';
import { isWin, score, type Clue, type Code } from '../score.ts';
import type { Advisor, Grade } from '../solver/advisor.ts';

/** One guess, graded. `lost` and `luck` are in guesses. */
export interface ReviewTurn extends Clue {
  /** The secrets that were possible before this guess. */
  readonly before: number;
  /** The secrets left after its reply. */
  readonly remaining: number;
  /** A best guess: the player's own, if it was one. */
  readonly best: Code;
  /** What the choice cost on average against perfect play, whatever the reply turned out to be. */
  readonly lost: number;
  /** How much kinder the reply was than this guess's average one. */
  readonly luck: number;
  readonly exact: boolean;
  /** The last guess under a limit, which could not have won. */
  readonly wasted?: true;
}

/** A graded game. When it was won, its guesses number `expectedGuesses + lost − luck`. */
export interface Review {
  /** What perfect play takes on average. */
  readonly expectedGuesses: number;
  readonly turns: readonly ReviewTurn[];
  readonly lost: number;
  readonly luck: number;
  /** Whether every figure is proved. If not, some are estimates. */
  readonly exact: boolean;
}

/** The clues of a game given as its secret and guesses. Names the first guess at fault. */
export function parseTranscript(
  rules: Rules,
  hard: boolean,
  secretText: string,
  guesses: readonly string[],
): Result<Clue[]> {
  const secret = parseSecret(rules, secretText);
  if (!secret.ok) return secret;
  if (guesses.length > MAX_CLUES) {
    return fail('too-many', phrase('review.too-many', { most: MAX_CLUES }));
  }
  const clues: Clue[] = [];
  for (const [index, text] of guesses.entries()) {
    const refuse = (code: string, cause: Words): Failure =>
      fail(code, phrase('review.at-fault', { turn: index + 1, cause }));
    if (clues.some(isWin)) return refuse('game-over', phrase('review.already-found'));
    const guess = parseGuess(rules, text);
    if (!guess.ok) return refuse(guess.problem.code, guess.problem);
    const clash = hard && findClash(rules, clues, guess.value);
    if (clash) return refuse('hard-mode', clash.why);
    clues.push({ guess: guess.value, ...score(secret.value, guess.value) });
  }
  return ok(clues);
}

/** Grades each guess, keeping the choice apart from the luck of its reply. */
export function review(advisor: Advisor, clues: readonly Clue[], limit?: number): Result<Review> {
  const end = advisor.advise(clues);
  if (!end.ok) return end;
  const grades = clues.map(({ guess }, turn) => advisor.grade(clues.slice(0, turn), guess));
  const positions = [...grades, end.value];
  const turns = grades.map((grade, turn) => {
    const { remaining, expectedGuesses, exact } = grade;
    const next = positions[turn + 1]!;
    const { guess, bulls, cows } = clues[turn]!;
    const { lost, ...choice } =
      turn + 1 === limit
        ? gradeLast(advisor, clues, turn, grade)
        : { best: grade.best, lost: grade.lost };
    const luck = tidy(expectedGuesses + lost - 1 - next.expectedGuesses);
    const counts = { before: remaining, remaining: next.remaining };
    return { guess, bulls, cows, ...counts, ...choice, lost, luck, exact: exact && next.exact };
  });
  return ok({
    expectedGuesses: positions[0]!.expectedGuesses,
    turns,
    lost: turns.reduce((sum, { lost }) => sum + lost, 0),
    luck: turns.reduce((sum, { luck }) => sum + luck, 0),
    exact: positions.every(({ exact }) => exact),
  });
}

/** The last allowed guess can only win or lose, so it is best exactly when it fits the clues. */
function gradeLast(
  { rules }: Advisor,
  clues: readonly Clue[],
  turn: number,
  { lost }: Grade,
): Pick<ReviewTurn, 'best' | 'lost' | 'wasted'> {
  const before = clues.slice(0, turn);
  const { guess } = clues[turn]!;
  if (!findClash(rules, before, guess)) return { best: guess, lost: 0 };
  return { best: listCandidates(rules, before, 1)[0]!, lost, wasted: true };
}

/** Fractions that cancel should give 0, not rounding dust. */
function tidy(guesses: number): number {
  return Math.abs(guesses) < 1e-12 ? 0 : guesses;
}
