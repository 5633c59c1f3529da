import { fieldsOf } from '../../input.ts';
import { ok, type Result } from '../../result.ts';
import type { Invitation } from '../../share.ts';
import { parseBingoConfig, prizesOf, type BingoConfig } from '../config.ts';
import { MAX_SERIES } from '../deal.ts';
import { FORMATS } from '../formats.ts';
import { MAX_TICKETS, parseTicketCount } from '../lottery-config.ts';
import type { Pattern } from '../patterns.ts';

/** A game to work out the odds of: so many tickets of a series, under one draw, for one pattern. */
export interface OddsQuestion extends Required<BingoConfig> {
  readonly tickets: number;
}

/**
 * Reads `{ format, pattern, balls, tickets }`. The defaults are the format's first prize and usual
 * draw, and one ticket. Strips have to be simulated, which limits them to one series.
 */
export function parseQuestion(input: unknown, mostTickets = MAX_TICKETS): Result<OddsQuestion> {
  const config = parseBingoConfig(input);
  if (!config.ok) return config;
  const most = FORMATS[config.value.format].strip ? MAX_SERIES : mostTickets;
  const tickets = parseTicketCount(fieldsOf(input).tickets ?? 1, most);
  if (!tickets.ok) return tickets;
  return ok({ ...config.value, pattern: patternOf(config.value).id, tickets: tickets.value });
}

/** The pattern that a question is about. */
export function patternOf(question: Pick<BingoConfig, 'format' | 'pattern'>): Pattern {
  return prizesOf(question)[0]!.pattern;
}

/** The link or command that asks this question. */
export function oddsInvitation({ format, pattern, balls, tickets }: OddsQuestion): Invitation {
  const options = { format, pattern, tickets: String(tickets), balls: String(balls) };
  return { path: ['bingo', 'odds'], options };
}
