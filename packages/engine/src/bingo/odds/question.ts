import { phrase } from '@parlour/messages';
import { parseWholeNumber } from '../../input.ts';
import { carryOptions, parseOptions, type Option, type Options } from '../../options.ts';
import { fail, ok, type Result } from '../../result.ts';
import { BINGO_OPTIONS, MAX_TICKETS, prizesOf, type BingoConfig } from '../config.ts';
import { parseAnyFormat } from '../decks/deck-format.ts';
import { formatOf } from '../format-of.ts';
import { MAX_SERIES } from '../tickets/arrangements.ts';
import type { FormatId } from '../formats.ts';
import type { Pattern } from '../patterns/pattern.ts';
import { USUAL_CARDS_EACH } from './rules.ts';

/** House rules. A question holds them only when they are in force. */
export interface OddsRules {
  /** No ball is called from a column that the pattern does not use. */
  readonly skipColumns?: boolean;
  /** One holder needs the pattern on two cards. */
  readonly twoCards?: boolean;
  /** Under `twoCards`, how many consecutive tickets each holder has. The last has any left over. */
  readonly cardsEach?: number;
}

/** A game to work out the odds of: so many tickets of a series, under one draw, for one pattern. */
export interface OddsQuestion extends Required<BingoConfig>, OddsRules {
  readonly tickets: number;
}

const MOST_CARDS_EACH = 100;

/** The defaults are the format's first prize and usual draw, and one ticket or one holder's. */
export function questionOptions(mostTickets: number = MAX_TICKETS): Options<OddsQuestion> {
  const { format, balls, pattern } = BINGO_OPTIONS;
  return {
    format: {
      kind: 'text',
      default: format.default,
      label: format.label,
      help: format.help,
      argument: phrase('bingo.argument.name'),
      parse: (input) => {
        const read = parseAnyFormat(input);
        return read.ok ? ok(read.value.id) : read;
      },
    },
    balls: { ...balls, help: phrase('odds.balls.help') },
    pattern: { ...pattern, default: (game) => patternOf(game).id } as Option<OddsQuestion, string>,
    skipColumns: {
      kind: 'switch',
      label: phrase('odds.skip-columns.label'),
      help: phrase('odds.skip-columns.help'),
      check: (game) =>
        game.skipColumns && formatOf(game).fingerprint
          ? fail('bad-game', phrase('plan.deck-has-no-columns'))
          : undefined,
    },
    twoCards: {
      kind: 'switch',
      label: phrase('odds.two-cards.label'),
      help: phrase('odds.two-cards.help'),
    },
    cardsEach: {
      kind: 'number',
      range: [2, MOST_CARDS_EACH],
      default: ({ twoCards }) => (twoCards ? USUAL_CARDS_EACH : undefined),
      label: phrase('odds.cards-each.label'),
      help: phrase('odds.cards-each.help', { count: USUAL_CARDS_EACH }),
      check: ({ twoCards, cardsEach }) =>
        cardsEach && !twoCards
          ? fail('needs-two-cards', phrase('odds.cards-each.alone'))
          : undefined,
    },
    tickets: {
      kind: 'text',
      argument: phrase('bingo.argument.number'),
      default: ({ cardsEach }) => cardsEach ?? 1,
      label: phrase('odds.tickets.label'),
      help: phrase('odds.tickets.help', { tickets: 1 }),
      parse: (input, game) => {
        const most = Math.min(mostTicketsIn(game.format), mostTickets);
        return parseWholeNumber(input, phrase('lottery.tickets.label'), 1, most);
      },
      check: ({ twoCards, tickets }) =>
        twoCards && tickets < 2
          ? fail('out-of-range', phrase('odds.two-cards.too-few'))
          : undefined,
    },
  };
}

export function parseQuestion(input: unknown, mostTickets?: number): Result<OddsQuestion> {
  return parseOptions(questionOptions(mostTickets), input);
}

export function patternOf(question: Pick<BingoConfig, 'format' | 'pattern'>): Pattern {
  return prizesOf(question)[0]!.pattern;
}

/** Just the question, out of something that holds more, such as its pace. */
export function bareQuestion(question: OddsQuestion): OddsQuestion {
  return carryOptions(questionOptions(), question);
}

/** The most tickets that the odds can be worked out for. Strips and decks have a series at most. */
export function mostTicketsIn(format: FormatId): number {
  const { strip, fingerprint } = formatOf(format);
  return (strip ?? fingerprint) ? MAX_SERIES : MAX_TICKETS;
}
