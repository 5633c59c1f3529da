import { phrase } from '@parlour/messages';
import { checkFields, fieldsOf, parseWholeNumber } from '../../input.ts';
import { parseOptions, pickOptions } from '../../options.ts';
import { fail, ok, type Result } from '../../result.ts';
import { MAX_SERIES } from '../tickets/arrangements.ts';
import { questionOptions, type OddsQuestion } from './question.ts';

/** What to simulate. */
export interface SimulationRequest extends OddsQuestion {
  readonly games: number;
}

/** The most tickets, over all its games, that a simulation plays. */
const MAX_TICKET_GAMES = 10_000_000_000;

/** Reads the options of `parseQuestion` with `{ games }`. */
export function parseSimulation(input: unknown): Result<SimulationRequest> {
  const options = questionOptions(MAX_SERIES);
  const unknownField = checkFields(input, [...Object.keys(options), 'games']);
  const question = unknownField ?? parseOptions(options, pickOptions(options, input));
  if (!question.ok) return question;
  const games = parseWholeNumber(
    fieldsOf(input).games,
    phrase('odds.games.subject'),
    2,
    MAX_TICKET_GAMES,
  );
  if (!games.ok) return games;
  if (games.value * question.value.tickets <= MAX_TICKET_GAMES)
    return ok({ ...question.value, games: games.value });
  return fail('too-large', phrase('odds.simulation-too-large', { most: MAX_TICKET_GAMES }));
}
