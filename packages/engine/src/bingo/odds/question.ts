import { fieldsOf } from '../../input.ts';
import { ok, type Result } from '../../result.ts';
import { parseBingoConfig, prizesOf, type BingoConfig } from '../config.ts';
import { MAX_SERIES } from '../tickets/deal.ts';
import { FORMATS, type FormatId } from '../formats.ts';
import { MAX_TICKETS, parseTicketCount } from '../lottery/config.ts';
import type { Pattern } from '../patterns/pattern.ts';

/** A game to work out the odds of: so many tickets of a series, under one draw, for one pattern. */
export interface OddsQuestion extends Required<BingoConfig> {
  readonly tickets: number;
}

/**
 * Reads `{ format, pattern, balls, tickets }`. The defaults are the format's first prize and usual
 * draw, and one ticket.
 */
export function parseQuestion(input: unknown, mostTickets = MAX_TICKETS): Result<OddsQuestion> {
  const config = parseBingoConfig(input);
  if (!config.ok) return config;
  const most = Math.min(mostTicketsIn(config.value.format), mostTickets);
  const tickets = parseTicketCount(fieldsOf(input).tickets ?? 1, most);
  if (!tickets.ok) return tickets;
  return ok({ ...config.value, pattern: patternOf(config.value).id, tickets: tickets.value });
}

/** The pattern that a question is about. */
export function patternOf(question: Pick<BingoConfig, 'format' | 'pattern'>): Pattern {
  return prizesOf(question)[0]!.pattern;
}

/** The most tickets that the odds can be worked out for. Strips are simulated, a series at most. */
export function mostTicketsIn(format: FormatId): number {
  return FORMATS[format].strip ? MAX_SERIES : MAX_TICKETS;
}
