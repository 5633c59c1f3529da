import { BulkWords, Shuffler } from '@parlour/rng/bulk';
import type { Seed } from '@parlour/rng/seed';
import { openStream, type WordSource } from '@parlour/rng/stream';
import type { Steps } from '../../steps.ts';
import { cellsOf } from '../patterns/pattern.ts';
import { dealCells } from '../tickets/deal.ts';
import { FORMATS, gridOf, type Format } from '../formats.ts';
import { callFinder, type CallFinder } from './call-finder.ts';
import { patternOf } from './question.ts';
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
  const format = FORMATS[request.format];
  const winningCall = callFinder(gridOf(format), patternOf(request));
  const source = new BulkWords(openStream(seed, 'simulation'));
  const play =
    tickets === 1
      ? oneTicketGame(format, winningCall, source)
      : seriesGame(format, winningCall, source, tickets, seed);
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
function oneTicketGame(format: Format, winningCall: CallFinder, source: WordSource): Play {
  const cells = Uint8Array.from(numberedColumns(format).flatMap(cellsOf));
  const shuffler = new Shuffler(format.balls, cells.length);
  const order = callNumbers(format);
  const calls = new Uint8Array(format.rows * format.columns.length);
  return () => {
    shuffler.shuffle(source, order);
    for (let index = 0; index < cells.length; index++) calls[cells[index]!] = order[index]!;
    return winningCall(calls);
  };
}

/** Each game deals a real series, so that strips and the absence of twins have their effect. */
function seriesGame(
  format: Format,
  winningCall: CallFinder,
  source: WordSource,
  tickets: number,
  seed: Seed,
): Play {
  const shuffler = new Shuffler(format.balls);
  const callOfBall = Uint8Array.of(0, ...callNumbers(format));
  const order = callOfBall.subarray(1);
  const calls = new Uint8Array(format.rows * format.columns.length);
  return (game) => {
    shuffler.shuffle(source, order);
    const cells = dealCells(format, `${seed} ${game}`, tickets);
    let first = Infinity;
    let isShared = false;
    for (let from = 0; from < cells.length; from += calls.length) {
      for (let cell = 0; cell < calls.length; cell++)
        calls[cell] = callOfBall[cells[from + cell]!]!;
      const call = winningCall(calls);
      if (call <= first) [first, isShared] = [call, call === first];
    }
    return isShared ? -first : first;
  };
}

function callNumbers({ balls }: Format): Uint8Array {
  return Uint8Array.from({ length: balls }, (_, index) => index + 1);
}
