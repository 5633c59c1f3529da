import type { Seed } from '@parlour/rng/seed';
import { fieldsOf, parseWholeNumber } from '../input.ts';
import { ok, type Result } from '../result.ts';
import type { Invitation } from '../share.ts';
import { arrangementCount, dealArrangements, decodeColumn } from './deal.ts';
import { drawBalls } from './draw.ts';
import { FORMATS, type Format } from './formats.ts';
import { bingoGame, bingoInvitation, type BingoConfig } from './game.ts';
import type { Mask } from './patterns.ts';

/** The settings of a lottery. */
export interface LotteryConfig extends BingoConfig {
  readonly tickets: number;
}

/** What a lottery came to. `winners` and `serials` are keyed by the ids of the prizes' patterns. */
export interface LotteryResult {
  readonly tickets: number;
  readonly drawn: readonly number[];
  readonly winners: Readonly<Record<string, number>>;
  /** The first winners of each prize. */
  readonly serials: Readonly<Record<string, readonly number[]>>;
}

/** How many tickets play unless told otherwise. */
export const USUAL_TICKETS = 100;

/** The most tickets in a lottery. */
export const MAX_TICKETS = 100_000_000;

const LISTED_WINNERS = 20;
const TICKETS_PER_BATCH = 16_384;

/** Reads `{ format, balls, tickets }`, each optional. */
export function parseLotteryConfig(input: unknown): Result<LotteryConfig> {
  const config = bingoGame.parseConfig(input);
  if (!config.ok) return config;
  const wanted = fieldsOf(input).tickets ?? USUAL_TICKETS;
  const tickets = parseWholeNumber(wanted, 'The number of tickets', 1, MAX_TICKETS);
  return tickets.ok ? ok({ ...config.value, tickets: tickets.value }) : tickets;
}

/** The link or command that gives someone else this lottery. */
export function lotteryInvitation(config: LotteryConfig, seed: Seed): Invitation {
  const tickets = config.tickets !== USUAL_TICKETS && { tickets: String(config.tickets) };
  const { options } = bingoInvitation(config, seed);
  return { path: ['bingo', 'lottery'], options: { ...tickets, ...options } };
}

/**
 * Plays a seed's first tickets under its draw, in constant memory. After each batch, a few
 * milliseconds' work, it yields the number of tickets checked: a caller can show progress or stop.
 */
export function* lotterySteps(
  config: LotteryConfig,
  seed: Seed,
  listed: number = LISTED_WINNERS,
): Generator<number, LotteryResult> {
  const format = FORMATS[config.format];
  const drawn = drawBalls(format, seed, config.balls);
  const marksOf = columnMarks(format, drawn);
  const width = format.columns.length;
  const tallies = format.prizes.map(({ pattern }) => ({
    pattern,
    count: 0,
    serials: [] as number[],
  }));
  for (let done = 0; done < config.tickets;) {
    const count = Math.min(TICKETS_PER_BATCH, config.tickets - done);
    const arrangements = dealArrangements(format, seed, done + 1, count);
    for (let ticket = 0; ticket < count; ticket++) {
      let marks = 0;
      for (let c = 0; c < width; c++) marks |= marksOf(c, arrangements[ticket * width + c]!);
      for (const tally of tallies) {
        if (!tally.pattern.alternatives.some((mask) => (marks & mask) === mask)) continue;
        if (++tally.count <= listed) tally.serials.push(done + ticket + 1);
      }
    }
    done += count;
    yield done;
  }
  return {
    tickets: config.tickets,
    drawn,
    winners: Object.fromEntries(tallies.map(({ pattern, count }) => [pattern.id, count])),
    serials: Object.fromEntries(tallies.map(({ pattern, serials }) => [pattern.id, serials])),
  };
}

/** Plays a whole lottery in one go, listing the first `listed` winners of each prize. */
export function runLottery(config: LotteryConfig, seed: Seed, listed?: number): LotteryResult {
  const steps = lotterySteps(config, seed, listed);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Gives the cells that the draw marks in a column, working each arrangement out only once. */
function columnMarks(
  format: Format,
  drawn: readonly number[],
): (column: number, arrangement: number) => Mask {
  const { columns, rows } = format;
  // Marks are kept inverted, so that 0 means unknown and a small lottery touches little memory.
  const known = columns.map(() => new Int32Array(arrangementCount(format)));
  const isDrawn = new Set(drawn);
  return (c, arrangement) => {
    const table = known[c]!;
    if (table[arrangement] === 0) {
      table[arrangement] = ~decodeColumn(columns[c]!, rows, arrangement).reduce(
        (marks, number, r) =>
          isDrawn.has(number) ? marks | (1 << (r * columns.length + c)) : marks,
        0,
      );
    }
    return ~table[arrangement]!;
  };
}
