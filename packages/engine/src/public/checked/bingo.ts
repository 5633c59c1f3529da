import { phrase } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import type { Format } from '../../bingo/formats.ts';
import * as deal from '../../bingo/tickets/deal.ts';
import * as draw from '../../bingo/draw.ts';
import * as files from '../../bingo/files/check.ts';
import * as solo from '../../bingo/game.ts';
import * as lotteryConfig from '../../bingo/lottery/config.ts';
import * as lottery from '../../bingo/lottery/lottery.ts';
import * as night from '../../bingo/night/game.ts';
import * as odds from '../../bingo/odds/odds.ts';
import * as questions from '../../bingo/odds/question.ts';
import * as simulation from '../../bingo/odds/simulate.ts';
import * as patternText from '../../bingo/patterns/parse.ts';
import type { Pattern } from '../../bingo/patterns/pattern.ts';
import * as cards from '../../bingo/tickets/card.ts';
import * as tickets from '../../bingo/tickets/ticket.ts';
import { fieldsOf } from '../../input.ts';
import type { Given } from '../../options.ts';
import { unwrap, type Result } from '../../result.ts';
import { finish, type Steps } from '../../steps.ts';
import {
  attempt,
  checkedGame,
  countOf,
  optionsOf,
  parseWith,
  seedOf,
  textOf,
} from './arguments.ts';
import {
  ballsFrom,
  formatFrom,
  formatOfTicket,
  patternFrom,
  type GivenFormat,
} from './bingo-arguments.ts';

/** So many tickets under one draw. By default it is `lotto75`, with its usual balls and prizes. */
export type QuestionOptions = Given<questions.OddsQuestion>;

/** A question, with how many games to play. */
export type SimulationOptions = QuestionOptions & { readonly games: number | string };

/** The settings of a lottery. `until: true` draws until some ticket has the last prize. */
export type LotteryOptions = Given<Omit<lotteryConfig.LotteryConfig, 'until'> & { until: true }>;

type Dealer<Dealt> = (
  format: GivenFormat,
  seed: Seed,
  count: number,
  firstSerial?: number,
) => Dealt;

const { MAX_TICKETS } = lotteryConfig;

/** One ticket, played against a draw. */
export const bingoGame: typeof solo.bingoGame = checkedGame(solo.bingoGame);

/** A whole night in a hall: its games, calls, claims and winners. */
export const nightGame: typeof night.nightGame = checkedGame(night.nightGame);

/** The tickets of a seed from `firstSerial` on. */
export const dealTickets: Dealer<deal.SerialTicket[]> = checkedDealer(deal.dealTickets);

/** One ticket of a seed. */
export function dealTicket(format: GivenFormat, seed: Seed, serial: number = 1): tickets.Ticket {
  return deal.dealTicket(formatFrom(format), seedOf(seed), serialOf(serial));
}

/** The same tickets as one array of cells, row after row, with 0 for a blank or free one. */
export const dealCells = checkedDealer(deal.dealCells) as Dealer<Uint8Array>;

/** The first `count` balls of a seed, in call order: by default, the format's usual number. */
export function drawBalls(format: GivenFormat, seed: Seed, count?: number): number[] {
  const checked = formatFrom(format);
  const balls = countOf(count ?? checked.usualDraw, phrase('argument.balls'), 0, checked.balls);
  return draw.drawBalls(checked, seedOf(seed), balls);
}

/** A ticket as lines of text under any column letters, with the drawn numbers in brackets. */
export function formatTicket(
  format: GivenFormat,
  ticket: tickets.Ticket,
  drawn: readonly number[] = [],
): string {
  const checked = formatOfTicket(ticket, [formatFrom(format)]);
  return tickets.formatTicket(checked, ticket, ballsFrom(checked, drawn));
}

/** Reads a pattern's name, or a grid such as `X.X/.X./X.X`, which `turned` or `anywhere` may follow. */
export function parsePattern(format: GivenFormat, text: string): Result<Pattern> {
  return attempt(() =>
    patternText.parsePattern(formatFrom(format), textOf(text, phrase('argument.pattern'))),
  );
}

/** Judges a ticket on a pattern, or its name, against the balls drawn so far. */
export function standingOf(
  ticket: tickets.Ticket,
  pattern: Pattern | string,
  drawn: readonly number[],
): cards.Standing {
  const format = formatOfTicket(ticket);
  return cards.standingOf(ticket, patternFrom(format, pattern), ballsFrom(format, drawn));
}

/** Reads a file's tickets, validates each and marks it. Fails if the file or an option cannot be read. */
export function checkTickets(
  text: string,
  options: files.CheckOptions = {},
): Result<files.CheckedFile> {
  return attempt(() => {
    const { drawn } = optionsOf(options, ['format', 'drawn', 'pattern']);
    const balls = Array.isArray(drawn) ? drawn.join(' ') : drawn;
    return files.checkTickets(textOf(text, phrase('argument.ticket-file')), {
      ...options,
      drawn: balls === undefined ? undefined : textOf(balls, phrase('argument.drawn')),
    });
  });
}

/** Reads a lottery's settings. It has 100 tickets by default. */
export function parseLotteryConfig(options?: LotteryOptions): Result<lotteryConfig.LotteryConfig> {
  return parseWith(lotteryConfig.parseLotteryConfig, options);
}

/** Plays a seed's first tickets under its draw, in constant memory. It yields how many are done. */
export function lotterySteps(
  config: LotteryOptions,
  seed: Seed,
  listed?: number,
): Steps<lottery.LotteryResult> {
  const most =
    listed === undefined || listed === Infinity
      ? listed
      : countOf(listed, phrase('argument.winners-listed'), 0, MAX_TICKETS);
  return lottery.lotterySteps(unwrap(parseLotteryConfig(config)), seedOf(seed), most);
}

/** Plays a whole lottery in one go, listing the first `listed` winners of each prize, or 20. */
export function runLottery(
  config: LotteryOptions,
  seed: Seed,
  listed?: number,
): lottery.LotteryResult {
  return finish(lotterySteps(config, seed, listed));
}

/** Reads a game to work out the odds of: by default, one ticket playing for the first prize. */
export function parseQuestion(
  options?: QuestionOptions,
  mostTickets?: number,
): Result<questions.OddsQuestion> {
  return parseWith((input) => questions.parseQuestion(input, mostTickets), options);
}

/** The odds of a game: exact, except for several 90-ball tickets, some games of `speed30` and a deck's pairs. */
export function oddsOf(question: QuestionOptions): odds.Odds {
  // A simulation's request is a question too.
  const isRequest = fieldsOf(question).games !== undefined;
  return odds.oddsOf(
    unwrap(parseWith(isRequest ? simulation.parseSimulation : questions.parseQuestion, question)),
  );
}

/** Reads what to simulate. */
export function parseSimulation(options: SimulationOptions): Result<simulation.SimulationRequest> {
  return parseWith(simulation.parseSimulation, options);
}

/** Plays games with new tickets and a new draw each. It yields how many are done. */
export function simulationSteps(
  request: SimulationOptions,
  seed: Seed,
): Steps<simulation.Simulation> {
  return simulation.simulationSteps(unwrap(parseSimulation(request)), seedOf(seed));
}

function checkedDealer<Dealt>(
  dealer: (format: Format, seed: Seed, count: number, firstSerial: number) => Dealt,
): Dealer<Dealt> {
  return (format, seed, count, firstSerial = 1) => {
    const dealt = countOf(count, phrase('argument.tickets'), 0, MAX_TICKETS);
    return dealer(formatFrom(format), seedOf(seed), dealt, serialOf(firstSerial));
  };
}

function serialOf(input: unknown): number {
  return countOf(input, phrase('argument.serial'), 1, MAX_TICKETS);
}
