import type { Measurement } from './table.ts';
import { median, PARLOUR, peakMegabytes, runProcess, timePairs, type Timer } from './timing.ts';

/** One job, as Parlour and the peer are asked for it. */
interface Work {
  readonly name: string;
  readonly flags: string;
  readonly peerFlags: string;
  /** The least total, which every run must report. Heuristics differ in their tie-breaks. */
  readonly total?: number;
  /** How many times as fast as the peer Parlour must be. */
  readonly mustReach: number;
  /** Whether the peer takes minutes, and so runs only once. */
  readonly isLong?: boolean;
}

const MOO: Work = {
  name: 'Optimal moo',
  flags: '--rules moo',
  peerFlags: '-r p4c10n -s optimal',
  total: 26274,
  mustReach: 20,
  isLong: true,
};

const WORKS: readonly Work[] = [
  MOO,
  {
    name: 'Optimal classic',
    flags: '--rules classic',
    peerFlags: '-r p4c9n -s optimal',
    total: 14914,
    mustReach: 5,
  },
  {
    name: 'Entropy, 5 of 8 with repeats',
    flags: '--length 5 --symbols 8 --repeats --strategy entropy',
    peerFlags: '-r p5c8r -s entropy',
    mustReach: 2,
  },
];

const PAIRS = 5;
const MOST_MEGABYTES = 300;
const TWO_THREADS_MUST_REACH = 1.5;

/** The solver against `mmstrat`, whose path is in `MMSTRAT`, or else against its scalar scan. */
export async function measure(): Promise<Measurement[]> {
  const peer = process.env.MMSTRAT;
  const measurements: Measurement[] = [];
  for (const work of WORKS) {
    const baseline = peer ? peerTimer(peer, work) : parlourTimer(work, '--scalar');
    const times = await (work.isLong ? timeAround : timePairs)(parlourTimer(work), baseline, PAIRS);
    measurements.push(
      peer
        ? speedUp(work.name, times, 'mmstrat', work.mustReach)
        : speedUp(work.name, times, 'the scalar scan'),
    );
  }
  const threads = await timePairs(parlourTimer(MOO, '--threads', '2'), parlourTimer(MOO), PAIRS);
  return [
    ...measurements,
    {
      name: 'Peak memory of these, against bare Node',
      unit: 'MB',
      figure: Math.max(...WORKS.map((work) => peakMegabytes(solveArgs(work)))),
      baseline: peakMegabytes(['-e', '0']),
      target: { on: 'figure', bound: 'at most', limit: MOST_MEGABYTES },
    },
    speedUp(`${MOO.name} on two threads`, threads, 'one', TWO_THREADS_MUST_REACH),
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

/** The peer's quiet summary reads `TOTAL:WORST:SECRETS_AT_WORST`. */
function peerTimer(peer: string, work: Work): Timer {
  return () => {
    const { elapsed, output } = runProcess(peer, [...work.peerFlags.split(' '), '-S', '-q']);
    checkTotal('mmstrat', work, Number.parseInt(output));
    return elapsed;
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
