import { phrase } from '@parlour/messages';
import { parseOptions, spellOptions, type Options } from '../../options.ts';
import { unwrap, type Result } from '../../result.ts';
import type { Invitation } from '../../share.ts';
import type { BingoConfig } from '../config.ts';
import { formatOf } from '../format-of.ts';
import type { FormatId } from '../formats.ts';
import { parsePattern } from '../patterns/parse.ts';
import {
  mostTicketsIn,
  patternOf,
  questionOptions,
  type OddsQuestion,
  type OddsRules,
} from './question.ts';

/** A question, with the seconds that a call takes, so that it can be answered in minutes too. */
export interface PacedQuestion extends OddsQuestion {
  readonly seconds: number;
}

/** What the odds open on: a small hall playing for a line, at a comfortable pace. */
export const USUAL_QUESTION: PacedQuestion = {
  format: 'us75',
  pattern: 'line',
  tickets: 120,
  balls: 15,
  seconds: 8,
};

export const PACED_OPTIONS: Options<PacedQuestion> = {
  ...questionOptions(),
  seconds: {
    kind: 'number',
    range: [1, 60],
    default: USUAL_QUESTION.seconds,
    label: phrase('odds.seconds.label'),
    help: phrase('odds.seconds.help', { seconds: USUAL_QUESTION.seconds }),
  },
};

export function parsePacedQuestion(input: unknown): Result<PacedQuestion> {
  return parseOptions(PACED_OPTIONS, input);
}

/** The question about another game, with as many of the tickets as its format allows. */
export function askAbout(question: PacedQuestion, game: BingoConfig): PacedQuestion {
  const tickets = Math.min(question.tickets, mostTicketsIn(game.format));
  return { ...question, ...game, pattern: patternOf(game).id, tickets };
}

/** The question with a house rule put in force or lifted, and with tickets enough for it. */
export function askUnder(question: PacedQuestion, rule: OddsRules): PacedQuestion {
  const { twoCards, cardsEach, tickets } = { ...question, ...rule };
  const pairs = {
    cardsEach: twoCards ? cardsEach : undefined,
    tickets: Math.max(tickets, twoCards ? 2 : 1),
  };
  return unwrap(parsePacedQuestion({ ...question, ...rule, ...pairs }));
}

/** The question in another format, which keeps the pattern and the ball if it has them. */
export function askInFormat(question: PacedQuestion, format: FormatId): PacedQuestion {
  const kept = parsePattern(formatOf(format), question.pattern);
  const balls = Math.min(question.balls, formatOf(format).balls);
  const ruled = formatOf(format).fingerprint
    ? askUnder(question, { skipColumns: false })
    : question;
  return askAbout(ruled, { format, balls, ...(kept.ok && { pattern: kept.value.id }) });
}

export function oddsInvitation(question: PacedQuestion): Invitation {
  const { format, pattern, tickets, balls, seconds } = question;
  const { skipColumns, twoCards, cardsEach } = PACED_OPTIONS;
  const options = {
    format,
    pattern,
    tickets: String(tickets),
    balls: String(balls),
    ...spellOptions({ skipColumns, twoCards, cardsEach }, question),
    ...(seconds !== USUAL_QUESTION.seconds && { seconds: String(seconds) }),
  };
  return { path: ['bingo', 'odds'], options };
}
