import { dealCells, dealTickets } from '../packages/engine/src/bingo/tickets/deal.ts';
import { FORMATS } from '../packages/engine/src/bingo/formats.ts';
import { MAX_TICKETS } from '../packages/engine/src/bingo/lottery/config.ts';
import { runLottery } from '../packages/engine/src/bingo/lottery/lottery.ts';
import { oddsOf } from '../packages/engine/src/bingo/odds/odds.ts';
import type { OddsQuestion } from '../packages/engine/src/bingo/odds/question.ts';
import { simulationSteps } from '../packages/engine/src/bingo/odds/simulate.ts';
import { finish } from '../packages/engine/src/steps.ts';
import { openStream } from '../packages/rng/src/stream.ts';
import { plainLineGames, plainLottery, plainStrips } from './bingo-plain.ts';
import type { Measurement, Target } from './table.ts';
import { median, PARLOUR, peakMegabytes, runProcess, timePairs } from './timing.ts';

const SEED = 'bench';
const PAIRS = 5;
const LOTTERY_TICKETS = 2_000_000;
const WORDS_PER_TICKET = 5;
const WORDS_PER_READ = 50_000;
const GAMES = 500_000;
const STRIPS = 10_000;
/** The plain versions are slow, so they do this share of the work. */
const PLAIN_SHARE = 1 / 25;
/** The JVM takes several rounds to reach its full speed. */
const JVM_WARM_UPS = 10;
const LINE_GAME: OddsQuestion = { format: 'us75', pattern: 'line', balls: 40, tickets: 1 };

/** Bingo against the peers whose commands are in `BINGOMATIC` and `BINGO90`, or plain versions. */
export async function measure(): Promise<Measurement[]> {
  return [
    // The odds go first, while nothing has been compiled.
    ...measureOdds(),
    ...(await measureLottery()),
    await measureSimulation(),
    ...measureStrips(),
    measureMemory(),
  ];
}

/** The exact curve for 1,000 tickets, against an estimate of it from 1,000 games. */
export function measureOdds(): Measurement[] {
  const question = { ...LINE_GAME, tickets: 1000 };
  const timeOdds = (change: Partial<OddsQuestion>): number =>
    time(() => oddsOf({ ...question, ...change }));
  const patterns = ['corners', 'two-lines', 'six-pack', 'frame', 'full'];
  const figures = {
    'first call': timeOdds({}),
    'another number of tickets': median(
      [998, 999, 1000, 1001, 1002].map((tickets) => timeOdds({ tickets })),
    ),
    'another pattern': median(patterns.map((pattern) => timeOdds({ pattern }))),
  };
  const baseline = time(() => finish(simulationSteps({ ...question, games: 1000 }, SEED)));
  return Object.entries(figures).map(([name, figure]) => ({
    name: `Exact odds, ${name}, against 1,000 simulated games`,
    unit: 'ms',
    figure,
    baseline,
    target: { on: 'figure', bound: 'at most', limit: 200 },
  }));
}

/** A whole lottery, its tables included, against only reading its words from the stream. */
export async function measureLottery(): Promise<Measurement[]> {
  const config = { format: 'lotto75', balls: 35, tickets: LOTTERY_TICKETS } as const;
  const readWords = (): void => {
    const stream = openStream(SEED, 'words');
    for (let at = 0; at < LOTTERY_TICKETS * WORDS_PER_TICKET; at += WORDS_PER_READ) {
      stream.wordsAt(at, WORDS_PER_READ);
    }
  };
  const times = await timePairs(
    () => time(() => runLottery(config, SEED)),
    () => time(readWords),
    PAIRS,
  );
  const plain = warmTime(() => plainLottery(LOTTERY_TICKETS * PLAIN_SHARE)) / PLAIN_SHARE;
  return [
    {
      name: "Lottery tickets, against the generator's limit",
      ...rates(LOTTERY_TICKETS, times),
      target: atLeast(0.4),
    },
    {
      name: 'Lottery tickets, against arrays and a Set',
      ...rates(LOTTERY_TICKETS, { ...times, baseline: plain }),
    },
  ];
}

/** One card played to its first line. The peer takes the number of games as its argument. */
export async function measureSimulation(): Promise<Measurement> {
  const peer = process.env.BINGOMATIC;
  const times = await timePairs(
    () => time(() => finish(simulationSteps({ ...LINE_GAME, games: GAMES }, SEED))),
    peer
      ? () => runProcess(peer, [String(GAMES)]).elapsed
      : () => time(() => plainLineGames(GAMES * PLAIN_SHARE)) / PLAIN_SHARE,
    PAIRS,
  );
  return {
    name: `One-card line games, against ${peer ? 'bingomatic' : 'arrays and a Set'}`,
    ...rates(GAMES, times),
    ...(peer && { target: atLeast(2) }),
  };
}

/** Strips as one array of cells and as nested arrays, once both sides are warm. */
export function measureStrips(): Measurement[] {
  const peer = process.env.BINGO90;
  const baseline = peer
    ? timePeerStrips(peer)
    : warmTime(() => plainStrips(STRIPS * PLAIN_SHARE)) / PLAIN_SHARE;
  return Object.entries({ dealCells, dealTickets }).map(([name, deal]) => ({
    name: `10,000 strips by ${name}, against ${peer ? 'bingo90' : 'arrays and a Set'}`,
    unit: 'ms',
    figure: warmTime(() => deal(FORMATS.uk90, SEED, STRIPS * FORMATS.uk90.strip!)),
    baseline,
    ...(peer && { target: { on: 'ratio', bound: 'at most', limit: 1 / 2 } }),
  }));
}

/** The built command's largest lottery, against its smallest. */
export function measureMemory(): Measurement {
  const lottery = [PARLOUR, 'bingo', 'lottery', '--json', '--tickets'];
  return {
    name: 'Peak memory at 100 million tickets, against one ticket',
    unit: 'MB',
    figure: peakMegabytes([...lottery, String(MAX_TICKETS)]),
    baseline: peakMegabytes([...lottery, '1']),
    target: { on: 'figure', bound: 'at most', limit: 150 },
  };
}

/** The peer times itself, and logs `Took N ms` for each generation. */
function timePeerStrips(peer: string): number {
  const flags = [`--strips=${STRIPS}`, `--generations=${JVM_WARM_UPS + PAIRS}`];
  const { output } = runProcess(peer, flags);
  const times = [...output.matchAll(/Took (\d+) ms/g)].map(([, ms]) => Number(ms));
  if (times.length <= JVM_WARM_UPS) throw new Error(`bingo90 logged too few times:\n${output}`);
  return median(times.slice(JVM_WARM_UPS));
}

function rates(
  count: number,
  { figure, baseline }: { figure: number; baseline: number },
): Omit<Measurement, 'name'> {
  return { unit: 'million/s', figure: count / figure / 1000, baseline: count / baseline / 1000 };
}

function atLeast(limit: number): Target {
  return { on: 'ratio', bound: 'at least', limit };
}

function warmTime(job: () => unknown): number {
  return median(Array.from({ length: 2 + PAIRS }, () => time(job)).slice(2));
}

function time(job: () => unknown): number {
  const start = performance.now();
  job();
  return performance.now() - start;
}
