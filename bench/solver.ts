import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Measurement } from './table.ts';
import { median, PARLOUR, peakMegabytes, runProcess, timePairs, type Timer } from './timing.ts';

/** One job, as Parlour and a peer are asked for it. */
interface Work {
  readonly name: string;
  readonly flags: string;
  /** The total that every run must report. Entropy has none, since mmstrat's ties differ. */
  readonly total?: number;
  /** The peer's name and its timer, if the environment says where it is. */
  readonly peer: (work: Work) => { name: string; timer: Timer } | undefined;
  /** How many times as fast as the peer Parlour must be. */
  readonly mustReach: number;
  /** Whether the baseline takes minutes, and so runs only once. */
  readonly isLong?: boolean;
  /** How many times as fast two threads must be. */
  readonly twoThreadsMustReach?: number;
}

const WORKS: readonly Work[] = [
  {
    name: 'Optimal moo',
    flags: '--rules moo',
    total: 26274,
    peer: mmstrat('-r p4c10n -s optimal'),
    mustReach: 20,
    isLong: true,
    twoThreadsMustReach: 1.5,
  },
  {
    name: 'Optimal classic',
    flags: '--rules classic',
    total: 14914,
    peer: mmstrat('-r p4c9n -s optimal'),
    mustReach: 5,
  },
  {
    name: 'Entropy, 5 of 8 with repeats',
    flags: '--length 5 --symbols 8 --repeats --strategy entropy',
    peer: mmstrat('-r p5c8r -s entropy'),
    mustReach: 2,
  },
  {
    name: 'Knuth, 5 of 8 with repeats',
    flags: '--length 5 --symbols 8 --repeats --strategy knuth --first 11223',
    total: 183775,
    peer: mastermind('mastermind-5x8', '11223'),
    mustReach: 10,
  },
  {
    name: 'Knuth, 6 of 8 with repeats',
    flags: '--length 6 --symbols 8 --repeats --strategy knuth --first 112234',
    total: 1595582,
    peer: mastermind('mastermind-6x8', '112234'),
    mustReach: 10,
    isLong: true,
    twoThreadsMustReach: 1.7,
  },
];

const PAIRS = 5;
const MOST_MEGABYTES = 300;

/** The solver against each peer that the environment names, or else against its scalar kernel. */
export async function measure(): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const work of WORKS) {
    const { name, isLong, mustReach, twoThreadsMustReach } = work;
    const peer = work.peer(work);
    const baseline = peer?.timer ?? parlourTimer(work, '--scalar');
    const times = await (isLong ? timeAround : timePairs)(parlourTimer(work), baseline, PAIRS);
    measurements.push(speedUp(name, times, peer?.name ?? '--scalar', peer && mustReach));
    if (!twoThreadsMustReach) continue;
    const two = await timePairs(parlourTimer(work, '--threads', '2'), parlourTimer(work), PAIRS);
    measurements.push(speedUp(`${name}, two threads`, two, 'one', twoThreadsMustReach));
  }
  return [
    ...measurements,
    {
      name: 'Peak memory of these, against bare Node',
      unit: 'MB',
      figure: Math.max(...WORKS.map((work) => peakMegabytes(solveArgs(work)))),
      baseline: peakMegabytes(['-e', '0']),
      target: { on: 'figure', bound: 'at most', limit: MOST_MEGABYTES },
    },
  ];
}

function solveArgs({ flags }: Work): string[] {
  return [PARLOUR, 'bulls', 'solve', '--json', ...flags.split(' ')];
}

function parlourTimer(work: Work, ...more: string[]): Timer {
  return () => {
    const { elapsed, output } = runProcess(process.execPath, [...solveArgs(work), ...more]);
    checkTotal('Parlour', work, (JSON.parse(output) as { total: number }).total);
    return elapsed;
  };
}

/** `MMSTRAT` is the program. Its quiet summary reads `TOTAL:WORST:SECRETS_AT_WORST`. */
function mmstrat(flags: string): Work['peer'] {
  return (work) => {
    const program = process.env.MMSTRAT;
    if (!program) return undefined;
    const timer = (): number => {
      const { elapsed, output } = runProcess(program, [...flags.split(' '), '-S', '-q']);
      checkTotal('mmstrat', work, Number.parseInt(output));
      return elapsed;
    };
    return { name: 'mmstrat', timer };
  };
}

/**
 * Its rules are compiled in, so `MASTERMIND` is a folder with a program for each, beside the JSON
 * files that they read. It writes its figures there too.
 */
function mastermind(program: string, first: string): Work['peer'] {
  return (work) => {
    const folder = process.env.MASTERMIND;
    if (!folder) return undefined;
    const timer = (): number => {
      const { elapsed, output } = runProcess(resolve(folder, program), [], folder);
      if (!output.includes(`Initial guess: ${first}\n`)) {
        throw new Error(`${work.name}: Mastermind did not start with ${first}.`);
      }
      const figures = readFileSync(resolve(folder, 'mastermind_run_stats.json'), 'utf8');
      checkTotal('Mastermind', work, Number(/"Total Turns":\s*(\d+)/.exec(figures)?.[1]));
      return elapsed;
    };
    return { name: 'Mastermind', timer };
  };
}

function checkTotal(solver: string, work: Work, total: number): void {
  if (total !== (work.total ?? total)) {
    throw new Error(`${work.name}: ${solver} reported a total of ${total}.`);
  }
}

/** One run of a long baseline, against the median of runs on both sides of it. */
async function timeAround(
  figure: Timer,
  baseline: Timer,
  runs: number,
): ReturnType<typeof timePairs> {
  const figures: number[] = [];
  while (figures.length < runs / 2) figures.push(await figure());
  const once = await baseline();
  while (figures.length < runs) figures.push(await figure());
  return { figure: median(figures), baseline: once, unit: 'ms' };
}

function speedUp(
  name: string,
  times: Omit<Measurement, 'name'>,
  rival: string,
  mustReach?: number,
): Measurement {
  return {
    name: `${name}: ${(times.baseline / times.figure).toFixed(1)}× as fast as ${rival}`,
    ...times,
    ...(mustReach && { target: { on: 'ratio', bound: 'at most', limit: 1 / mustReach } }),
  };
}
