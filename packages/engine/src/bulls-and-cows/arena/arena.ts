import { phrase } from '@parlour/messages';
import { freshSeed, type Seed } from '@parlour/rng/seed';
import { openStream } from '@parlour/rng/stream';
import { problemOf, type Result } from '../../result.ts';
import { countCodes } from '../codes.ts';
import {
  mayTakeLong,
  parseSolveRequest,
  STRATEGIES,
  type SolveRequest,
} from '../solver/request.ts';
import { solve, type Solution } from '../solver/solve.ts';
import type { Entrant } from './entrants.ts';
import type { ArenaRequest } from './request.ts';
import { runTrial, type Trial } from './trial.ts';

/** A bot's or a built-in strategy's line in the results. */
export interface Standing extends Trial {
  readonly name: string;
  /** How many games there were: one for each secret. */
  readonly secrets: number;
  readonly solved: number;
  /** The guesses taken, summed over the games that it won. */
  readonly total: number;
  /** The most guesses that a win took. */
  readonly worst: number;
  /** From 1: by games won, then by total, then by worst. Equals share a rank. */
  readonly rank: number;
  readonly builtIn: boolean;
}

/** The given bots first and in order, then the built-in strategies. */
export interface ArenaResult {
  readonly bots: readonly Standing[];
}

/** How an arena runs. */
export interface ArenaRun {
  /** Draws the secrets. Without it they cannot be foreseen. */
  readonly seed?: Seed | undefined;
  /** Hears whose turn it is, and the share of that turn which is done. It may throw to cancel. */
  readonly onProgress?: ((name: string, done: number) => void) | undefined;
  /** Works out the built-in strategies, if not on this thread. */
  readonly solver?:
    | ((request: SolveRequest, onProgress: (done: number) => void) => Promise<Result<Figures>>)
    | undefined;
}

type Figures = Pick<Solution, 'distribution'>;
type Unranked = Omit<Standing, 'rank'>;

/** Tries each entrant in turn, and ranks them beside the built-in strategies. */
export async function runArena(
  request: ArenaRequest,
  entrants: readonly Entrant[],
  { seed = freshSeed(), onProgress, solver = solveHere }: ArenaRun = {},
): Promise<ArenaResult> {
  const secrets = countCodes(request.rules);
  const standings: Unranked[] = [];
  for (const [index, entrant] of entrants.entries()) {
    const { name } = entrant;
    // No bot can tell a later one the order.
    const random = openStream(seed, `arena ${index}`);
    const trial = await runTrial(request, entrant, random, (done) => onProgress?.(name, done));
    standings.push(standingOf(name, secrets, trial, false));
  }
  for (const name of Object.keys(STRATEGIES)) {
    const asked = parseSolveRequest({ ...request.rules, strategy: name });
    if (!asked.ok || mayTakeLong(asked.value)) continue;
    const solved = await solver(asked.value, (done) => onProgress?.(name, done));
    if (solved.ok) standings.push(standingOf(name, secrets, trialOf(solved.value, request), true));
  }
  const rankOf = (one: Unranked): number =>
    1 + standings.filter((other) => compare(other, one) < 0).length;
  return { bots: standings.map((standing) => ({ ...standing, rank: rankOf(standing) })) };
}

function solveHere(
  request: SolveRequest,
  onProgress: (done: number) => void,
): Promise<Result<Figures>> {
  return solve(request, { onProgress });
}

/** A built-in strategy is held to the same limit on guesses. */
function trialOf({ distribution }: Figures, { guesses }: ArenaRequest): Trial {
  const games = sum(distribution.slice(guesses));
  const problem = problemOf('out-of-guesses', phrase('arena.unfound', { guesses }));
  const losses = games > 0 ? [{ ...problem, games, clues: [] }] : [];
  return { distribution: distribution.slice(0, guesses), losses, sampled: false };
}

function standingOf(name: string, secrets: number, trial: Trial, builtIn: boolean): Unranked {
  const { distribution } = trial;
  const total = sum(distribution.map((games, index) => games * (index + 1)));
  const worst = distribution.length;
  return { name, secrets, solved: sum(distribution), total, worst, builtIn, ...trial };
}

function compare(one: Unranked, other: Unranked): number {
  return other.solved - one.solved || one.total - other.total || one.worst - other.worst;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
