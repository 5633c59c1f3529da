import { counted } from '../../words.ts';
import { isWin } from '../score.ts';
import { formatGuesses } from '../words.ts';
import type { Review, ReviewTurn } from './review.ts';

export type Verdict = 'best' | 'good' | 'loose' | 'costly';

/** Luck within this many guesses is not worth a word. */
const ORDINARY_LUCK = 0.25;

/** A word for a guess. It depends on the choice alone, never on the reply. */
export function verdictOf({ lost, wasted }: ReviewTurn): Verdict {
  if (wasted) return 'costly';
  if (lost === 0) return 'best';
  return lost < 0.1 ? 'good' : lost < 0.5 ? 'loose' : 'costly';
}

/** Luck with its sign: "+0.42", "−1.10" or "0.00". */
export function formatLuck(luck: number): string {
  const size = Math.abs(luck).toFixed(2);
  return size === '0.00' ? size : `${luck > 0 ? '+' : '−'}${size}`;
}

export function commentOn(turn: ReviewTurn): string {
  return [describeChoice(turn), describeLuck(turn)].filter(Boolean).join(' ');
}

export function summarise({ expectedGuesses, turns, lost, luck, exact }: Review): string {
  const about = exact ? '' : 'about ';
  const size = formatGuesses(Math.abs(luck));
  const isWasted = turns.at(-1)?.wasted;
  return [
    `Perfect play takes ${about}${formatGuesses(expectedGuesses)} guesses on average.`,
    turns.length > 0 &&
      (lost > 0 || !isWasted) &&
      (lost === 0
        ? `Every guess of yours was a best one${exact ? '' : ', as far as can be estimated'}.`
        : `Your choices cost ${about}${formatGuesses(lost)}.`),
    isWasted && 'Your last guess could not have won.',
    Math.abs(luck) >= 0.005 && `The replies ${luck > 0 ? 'saved' : 'cost'} you ${about}${size}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function describeChoice(turn: ReviewTurn): string {
  const { before, remaining, best, lost } = turn;
  if (turn.wasted) return `The last guess had to fit the clues, as ${best} did.`;
  if (lost === 0) return before === 1 ? 'The only secret left.' : 'A best guess.';
  if (before === 1) return `Only ${best} was left.`;
  const cost = `${best} takes ${formatGuesses(lost)} fewer on average.`;
  if (remaining === before) return `This ruled nothing out; ${cost}`;
  return verdictOf(turn) === 'good' ? `A good guess; ${cost}` : cost;
}

function describeLuck(turn: ReviewTurn): string | undefined {
  if (isWin(turn) && turn.before > 1) return `It was 1 of ${counted(turn.before, 'secret')} left.`;
  if (Math.abs(turn.luck) < ORDINARY_LUCK) return undefined;
  return `The reply told ${turn.luck > 0 ? 'more' : 'less'} than most.`;
}
