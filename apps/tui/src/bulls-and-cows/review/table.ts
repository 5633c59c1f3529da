import { describeReply, formatGuesses, formatReply } from '@parlour/engine/internal/bulls-and-cows';
import { counted, formatNumber } from '@parlour/engine/internal/shared';
import {
  commentOn,
  formatLuck,
  summarise,
  verdictOf,
  type Review,
  type ReviewTurn,
} from '@parlour/engine/internal/solver';
import { painterFor } from '../../cli/paint.ts';
import { barOf } from '../histogram.ts';

/** The cells of one row of a review, each padded to its column. */
export interface ReviewRow {
  readonly guess: string;
  readonly left: string;
  /** The secrets left, on a logarithmic scale, so that equal steps are equal information. */
  readonly bar: string;
  /** A best guess, what the choice lost, and the reply's luck. */
  readonly figures: string;
}

const WIDEST_BAR = 28;

/** The columns of a row apart from its two codes, its reply, its count and its bar. */
const FIXED_WIDTH = 35;

/** The heading, the position before any guess, and a row for each guess, in `width` columns. */
export function reviewRows(
  { turns }: Review,
  width: number,
): [ReviewRow, ReviewRow, ...ReviewRow[]] {
  const { before: secrets, guess: first } = turns[0]!;
  const codeWidth = Math.max(5, first.length);
  const leftWidth = Math.max(4, formatNumber(secrets).length);
  const room = width - FIXED_WIDTH - 3 * codeWidth - leftWidth;
  const barWidth = Math.max(1, Math.min(WIDEST_BAR, room));
  const row = (
    guess: string,
    left: number | string,
    best = '',
    lost = '',
    luck = '',
  ): ReviewRow => ({
    guess: guess.padEnd(codeWidth),
    left: (typeof left === 'number' ? formatNumber(left) : left).padStart(leftWidth),
    bar: barOf(
      typeof left === 'number' ? (Math.log(left) || 1e-9) / Math.log(secrets) : 0,
      barWidth,
    ),
    figures: `${best.padEnd(codeWidth)} ${lost.padStart(6)} ${luck.padStart(6)}`,
  });
  return [
    row('Guess', 'Left', 'Best', 'Lost', 'Luck'),
    row('', secrets),
    ...turns.map(({ guess, remaining, best, lost, luck, exact }) =>
      row(guess, remaining, best, `${exact ? '' : '~'}${formatGuesses(lost)}`, formatLuck(luck)),
    ),
  ];
}

export const ESTIMATE_NOTE = '~ marks an estimate.';

/** A review as a table with its chart, for stdout. */
export function formatReview(review: Review): string {
  const paint = painterFor(process.stdout);
  const [heading, start, ...rows] = reviewRows(review, Math.min(process.stdout.columns || 80, 80));
  const line = (number: string, reply: string, row: ReviewRow, verdict = ''): string =>
    `${number.padStart(3)} ${row.guess} ${reply.padEnd(5)} ${row.left} ${paint('accent', row.bar)} ${row.figures}  ${verdict}`.trimEnd();
  return [
    paint('bold', line('', 'Reply', heading)),
    line('', '', start),
    ...review.turns.map((turn, index) =>
      line(`${index + 1}.`, formatReply(turn), rows[index]!, verdictOf(turn)),
    ),
    '',
    summarise(review),
    ...(review.exact ? [] : [ESTIMATE_NOTE]),
  ].join('\n');
}

/** A review in sentences, for a screen reader. */
export function tellReview(review: Review): string {
  return [...review.turns.map(tellTurn), summarise(review)].join('\n');
}

function tellTurn(turn: ReviewTurn, index: number): string {
  const left = counted(turn.remaining, 'secret');
  return `Guess ${index + 1}, ${turn.guess}: ${describeReply(turn)}, ${left} left. ${commentOn(turn)}`;
}
