import { writeCode, type Colours } from '@parlour/client/internal/bulls-and-cows';
import { describeReply, formatGuesses, formatReply } from '@parlour/engine/internal/bulls-and-cows';
import {
  commentOn,
  formatLuck,
  nameVerdict,
  summarise,
  verdictOf,
  VERDICTS,
  type Review,
  type ReviewTurn,
} from '@parlour/engine/internal/solver';
import { formatNumber, phrase, say, t } from '@parlour/messages';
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

/** The columns of a row's number and of the gaps between its cells. */
const FIXED_WIDTH = 17;

/** The columns of "~10.25", and of "10/10". */
const FIGURE_WIDTH = 6;
const REPLY_WIDTH = 5;

/** The same review, with its codes in the colours' letters. */
export function reviewIn(colours: Colours | undefined, review: Review): Review {
  const turns = review.turns.map((turn) => ({
    ...turn,
    guess: writeCode(colours, turn.guess),
    best: writeCode(colours, turn.best),
  }));
  return { ...review, turns };
}

/** The heading, the position before any guess, and a row for each guess, in `width` columns. */
export function reviewRows(
  { turns }: Review,
  width: number,
): [ReviewRow, ReviewRow, ...ReviewRow[]] {
  const { before: secrets, guess: first } = turns[0]!;
  const headings = [
    t('terminal.review.guess'),
    t('screen.review.left'),
    t('screen.review.best'),
    t('screen.review.lost'),
    t('screen.review.luck'),
  ] as const;
  const [guessTitle, leftTitle, bestTitle, lostTitle, luckTitle] = headings;
  // A reply's pegs take as many columns as a guess does.
  const codeWidth = widest([first, guessTitle, t('terminal.review.reply')]);
  const bestWidth = Math.max(REPLY_WIDTH, widest([first, bestTitle]));
  const leftWidth = widest([formatNumber(secrets), leftTitle]);
  const figureWidth = Math.max(FIGURE_WIDTH, widest([lostTitle, luckTitle]));
  const verdictWidth = widest(VERDICTS.map(nameVerdict).map(say));
  const cells = 2 * codeWidth + leftWidth + bestWidth + 2 * figureWidth + verdictWidth;
  const room = width - FIXED_WIDTH - cells;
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
    figures: `${best.padEnd(bestWidth)} ${lost.padStart(figureWidth)} ${luck.padStart(figureWidth)}`,
  });
  return [
    row(...headings),
    row('', secrets),
    ...turns.map(({ guess, remaining, best, lost, luck, exact }) =>
      row(
        guess,
        remaining,
        best,
        `${exact ? '' : '~'}${say(formatGuesses(lost))}`,
        say(formatLuck(luck)),
      ),
    ),
  ];
}

function widest(texts: readonly string[]): number {
  return Math.max(...texts.map((text) => text.length));
}

export const ESTIMATE_NOTE = phrase('terminal.review.estimate-note');

/** A review as a table with its chart, for stdout. */
export function formatReview(review: Review): string {
  const paint = painterFor(process.stdout);
  const [heading, start, ...rows] = reviewRows(review, Math.min(process.stdout.columns || 80, 80));
  const replyTitle = t('terminal.review.reply');
  const replyWidth = Math.max(REPLY_WIDTH, replyTitle.length);
  const line = (number: string, reply: string, row: ReviewRow, verdict = ''): string =>
    `${number.padStart(3)} ${row.guess} ${reply.padEnd(replyWidth)} ${row.left} ${paint('accent', row.bar)} ${row.figures}  ${verdict}`.trimEnd();
  return [
    paint('bold', line('', replyTitle, heading)),
    line('', '', start),
    ...review.turns.map((turn, index) =>
      line(`${index + 1}.`, formatReply(turn), rows[index]!, say(nameVerdict(verdictOf(turn)))),
    ),
    '',
    say(summarise(review)),
    ...(review.exact ? [] : [say(ESTIMATE_NOTE)]),
  ].join('\n');
}

/** A review in sentences, for a screen reader. */
export function tellReview(review: Review): string {
  return [...review.turns.map(tellTurn), say(summarise(review))].join('\n');
}

function tellTurn(turn: ReviewTurn, index: number): string {
  return t('terminal.review.turn', {
    turn: index + 1,
    guess: turn.guess,
    reply: describeReply(turn),
    remaining: turn.remaining,
    comment: commentOn(turn),
  });
}
