import { BulkWords, Shuffler } from '@parlour/rng/bulk';
import type { Seed } from '@parlour/rng/seed';
import { openStream, type WordSource } from '@parlour/rng/stream';
import type { Steps } from '../../steps.ts';
import { formatOf } from '../format-of.ts';
import { cellsOf } from '../patterns/pattern.ts';
import { dealCells } from '../tickets/deal.ts';
import { gridOf } from '../formats.ts';
import { callFinder, NEVER } from './call-finder.ts';
import { contestOf } from './contenders.ts';
import { patternOf } from './question.ts';
import { asPlayed, ballsCalled, handOf, type Played } from './rules.ts';
import type { SimulationRequest } from './simulation-request.ts';
import { numberedColumns } from './winning-sets.ts';

export { parseSimulation, type SimulationRequest } from './simulation-request.ts';

/** What simulated games came to. Each is played until its first win. */
export interface Simulation {
  readonly games: number;
  readonly meanCalls: number;
  /** Of `meanCalls`. */
  readonly standardError: number;
  /** The share of games whose first win was shared. */
  readonly tieRate: number;
  /** How many games were won on each call, from 0. */
  readonly histogram: readonly number[];
}

const TICKETS_PER_STEP = 20_000;

/** Plays a game. Gives the first winning call, negated if that win was shared. */
type Play = (game: number) => number;

/** Plays games with new tickets and a new draw each. It yields how many are done. */
export function* simulationSteps(request: SimulationRequest, seed: Seed): Steps<Simulation> {
  const { games, tickets } = request;
  const format = formatOf(request);
  const source = new BulkWords(openStream(seed, 'simulation'));
  const play =
    tickets === 1
      ? oneTicketGame(asPlayed(format, patternOf(request), request), source)
      : seriesGame(request, source, seed);
  const histogram = Array<number>(format.balls + 1).fill(0);
  let ties = 0;
  for (let done = 0; done < games; yield done) {
    const until = Math.min(games, done + Math.ceil(TICKETS_PER_STEP / tickets));
    ties += tally(play, done, until, histogram);
    done = until;
  }
  const meanOf = (value: (call: number) => number): number =>
    histogram.reduce((sum, count, call) => sum + count * value(call), 0) / games;
  const meanCalls = meanOf((call) => call);
  const standardError = Math.sqrt(meanOf((call) => (call - meanCalls) ** 2) / (games - 1));
  return { games, meanCalls, standardError, tieRate: ties / games, histogram };
}

/** Adds games to the histogram, and gives how many were tied. */
function tally(play: Play, from: number, until: number, histogram: number[]): number {
  let ties = 0;
  for (let game = from; game < until; game++) {
    const call = play(game);
    histogram[Math.abs(call)]!++;
    if (call < 0) ties++;
  }
  return ties;
}

/** One ticket's cells get distinct random calls whatever its numbers, so only the calls are drawn. */
function oneTicketGame({ format, pattern }: Played, source: WordSource): Play {
  const winningCall = callFinder(gridOf(format), pattern);
  const cells = Uint8Array.from(numberedColumns(format).flatMap(cellsOf));
  const shuffler = new Shuffler(format.balls, cells.length);
  const order = callNumbers(format.balls);
  const calls = new Uint16Array(format.rows * format.columns.length);
  return () => {
    shuffler.shuffle(source, order);
    for (let index = 0; index < cells.length; index++) calls[cells[index]!] = order[index]!;
    return winningCall(calls);
  };
}

/** Each game deals a real series, so that strips and the absence of twins have their effect. */
function seriesGame(request: SimulationRequest, source: WordSource, seed: Seed): Play {
  const [format, pattern] = [formatOf(request), patternOf(request)];
  const contest = contestOf(format, pattern, request.tickets, handOf(request));
  const balls = ballsCalled(format, [pattern], request);
  const shuffler = new Shuffler(balls.length);
  const order = callNumbers(balls.length);
  const callOfBall = new Uint16Array(format.balls + 1);
  return (game) => {
    shuffler.shuffle(source, order);
    for (let index = 0; index < balls.length; index++) callOfBall[balls[index]!] = order[index]!;
    const wins = contest(dealCells(format, `${seed} ${game}`, request.tickets), callOfBall);
    let first = NEVER;
    let isShared = false;
    for (let at = 0; at < wins.length; at++) {
      const call = wins[at]!;
      if (call <= first) [first, isShared] = [call, call === first];
    }
    return isShared ? -first : first;
  };
}

function callNumbers(balls: number): Uint16Array {
  return Uint16Array.from({ length: balls }, (_, index) => index + 1);
}
