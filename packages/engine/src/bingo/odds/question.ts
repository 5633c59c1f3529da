import { phrase } from '@parlour/messages';
import { parseWholeNumber } from '../../input.ts';
import { parseOptions, type Option, type Options } from '../../options.ts';
import type { Result } from '../../result.ts';
import { BINGO_OPTIONS, MAX_TICKETS, prizesOf, type BingoConfig } from '../config.ts';
import { MAX_SERIES } from '../tickets/arrangements.ts';
import { FORMATS, type FormatId } from '../formats.ts';
import type { Pattern } from '../patterns/pattern.ts';

/** A game to work out the odds of: so many tickets of a series, under one draw, for one pattern. */
export interface OddsQuestion extends Required<BingoConfig> {
  readonly tickets: number;
}

/** The defaults are the format's first prize and usual draw, and one ticket. */
export function questionOptions(mostTickets: number = MAX_TICKETS): Options<OddsQuestion> {
  const { format, balls, pattern } = BINGO_OPTIONS;
  return {
    format,
    balls: { ...balls, help: phrase('odds.balls.help') },
    pattern: { ...pattern, default: (game) => patternOf(game).id } as Option<OddsQuestion, string>,
    tickets: {
      kind: 'text',
      argument: phrase('bingo.argument.number'),
      default: 1,
      label: phrase('odds.tickets.label'),
      help: phrase('odds.tickets.help', { tickets: 1 }),
      parse: (input, game) => {
        const most = Math.min(mostTicketsIn(game.format), mostTickets);
        return parseWholeNumber(input, phrase('lottery.tickets.label'), 1, most);
      },
    },
  };
}

export function parseQuestion(input: unknown, mostTickets?: number): Result<OddsQuestion> {
  return parseOptions(questionOptions(mostTickets), input);
}

export function patternOf(question: Pick<BingoConfig, 'format' | 'pattern'>): Pattern {
  return prizesOf(question)[0]!.pattern;
}

/** The most tickets that the odds can be worked out for. Strips are simulated, a series at most. */
export function mostTicketsIn(format: FormatId): number {
  return FORMATS[format].strip ? MAX_SERIES : MAX_TICKETS;
}
