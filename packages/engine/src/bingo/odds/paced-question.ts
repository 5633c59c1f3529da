import { phrase } from '@parlour/messages';
import { parseOptions, type Options } from '../../options.ts';
import type { Result } from '../../result.ts';
import type { Invitation } from '../../share.ts';
import type { BingoConfig } from '../config.ts';
import { FORMATS, type FormatId } from '../formats.ts';
import { parsePattern } from '../patterns/parse.ts';
import { mostTicketsIn, patternOf, questionOptions, type OddsQuestion } from './question.ts';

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
export function askAbout({ tickets, seconds }: PacedQuestion, game: BingoConfig): PacedQuestion {
  const most = mostTicketsIn(game.format);
  return { ...game, pattern: patternOf(game).id, tickets: Math.min(tickets, most), seconds };
}

/** The question in another format, which keeps the pattern and the ball if it has them. */
export function askInFormat(question: PacedQuestion, format: FormatId): PacedQuestion {
  const kept = parsePattern(FORMATS[format], question.pattern);
  const balls = Math.min(question.balls, FORMATS[format].balls);
  return askAbout(question, { format, balls, ...(kept.ok && { pattern: kept.value.id }) });
}

export function oddsInvitation(question: PacedQuestion): Invitation {
  const { format, pattern, tickets, balls, seconds } = question;
  const options = {
    format,
    pattern,
    tickets: String(tickets),
    balls: String(balls),
    ...(seconds !== USUAL_QUESTION.seconds && { seconds: String(seconds) }),
  };
  return { path: ['bingo', 'odds'], options };
}
