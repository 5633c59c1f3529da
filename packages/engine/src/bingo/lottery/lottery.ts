import { phrase } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import { finish, type Steps } from '../../steps.ts';
import { formatOf } from '../format-of.ts';
import { markCard, type Card } from '../tickets/card.ts';
import { prizesOf } from '../config.ts';
import { dealTicket } from '../tickets/deal.ts';
import { drawBalls } from '../draw.ts';
import { columnOf, gridOf, type Format, type Prize } from '../formats.ts';
import type { LotteryConfig } from './config.ts';
import { covers, dealBatch, markerFor, type Batch } from '../tickets/marker.ts';
import { countToGo } from '../tickets/to-go.ts';
import { isFixed } from '../patterns/on-ticket.ts';
import type { Pattern } from '../patterns/pattern.ts';
import { titled } from '../titled.ts';
import { centre } from '../patterns/usual.ts';

export interface LotteryPrize extends Prize {
  /** It must be complete within this many balls. */
  readonly within: number;
}

/** What a lottery came to. `winners` and `serials` are keyed by the ids of the prizes' patterns. */
export interface LotteryResult {
  readonly tickets: number;
  readonly drawn: readonly number[];
  readonly winners: Readonly<Record<string, number>>;
  /** The first winners of each prize. */
  readonly serials: Readonly<Record<string, readonly number[]>>;
  /** Under Bingo Loto's rules, whether the full tickets came within the jackpot's limit. */
  readonly jackpot?: boolean;
}

interface Tally {
  readonly pattern: Pattern;
  readonly within: number;
  count: number;
  readonly serials: number[];
}

/** How many winners of each prize are listed, unless another number is asked for. */
export const LISTED_WINNERS = 20;

/** Whole strips, and enough that dealing a batch outweighs opening its stream. */
const TICKETS_PER_BATCH = 12_288;
const BINGO_LOTO = { corners: 33, diagonals: 38 };

/**
 * Plays a seed's first tickets under its draw, in constant memory. It yields its progress, from 0
 * to the number of tickets. Drawing until a win goes through them twice: once to find the ball.
 */
export function* lotterySteps(
  config: LotteryConfig,
  seed: Seed,
  listed: number = LISTED_WINNERS,
): Steps<LotteryResult> {
  const { tickets, until, jackpotLimit } = config;
  const format = formatOf(config);
  const goal =
    until === undefined ? undefined : prizesOf({ ...config, pattern: until })[0]!.pattern;
  const drawn = drawBalls(format, seed, goal ? yield* firstWin(config, seed, goal) : config.balls);
  const tallies = lotteryPrizes(config, drawn).map(({ pattern, within }): Tally => ({
    pattern,
    within,
    count: 0,
    serials: [],
  }));
  const limits = [...new Set(tallies.map(({ within }) => within))];
  const markers = limits.map((within) => markerFor(format, drawn.slice(0, within)));
  for (const { batch, first, last } of batches(config, seed)) {
    const marksByLimit = markers.map((marker) => marker(batch));
    for (const tally of tallies) {
      const marks = marksByLimit[limits.indexOf(tally.within)]!;
      addWinners(format, tally, batch, marks, first, listed);
    }
    yield goal ? Math.ceil((tickets + last) / 2) : last;
  }
  return {
    tickets,
    drawn,
    winners: Object.fromEntries(tallies.map(({ pattern, count }) => [pattern.id, count])),
    serials: Object.fromEntries(tallies.map(({ pattern, serials }) => [pattern.id, serials])),
    ...(jackpotLimit !== undefined && { jackpot: drawn.length <= jackpotLimit }),
  };
}

/** Plays a whole lottery in one go, listing the first `listed` winners of each prize. */
export function runLottery(config: LotteryConfig, seed: Seed, listed?: number): LotteryResult {
  return finish(lotterySteps(config, seed, listed));
}

export function lotteryPrizes(config: LotteryConfig, drawn: readonly number[]): LotteryPrize[] {
  const format = formatOf(config);
  const prizes = [...prizesOf(config)];
  if (config.until !== undefined && prizes.every(({ pattern }) => pattern.id !== config.until)) {
    prizes.push(...prizesOf({ ...config, pattern: config.until }));
  }
  if (!config.preset) return prizes.map((prize) => ({ ...prize, within: drawn.length }));
  // The centre pays only on the first ball of its column, which is to say within that many balls.
  const firstOfMiddle = drawn.findIndex((ball) => columnOf(format, ball) === 2) + 1;
  const limits: Partial<Record<string, number>> = { ...BINGO_LOTO, centre: firstOfMiddle };
  return [
    { ...titled(phrase('prize.centre-game')), pattern: centre(gridOf(format)) },
    ...prizes,
  ].map((prize) => {
    return { ...prize, within: Math.min(limits[prize.pattern.id] ?? Infinity, drawn.length) };
  });
}

/** A ticket of a lottery, marked with the balls that count for one prize, and judged on that one. */
export function lotteryCard(
  { format }: LotteryConfig,
  seed: Seed,
  drawn: readonly number[],
  serial: number,
  prize: LotteryPrize,
): Card {
  const ticket = dealTicket(formatOf(format), seed, serial);
  return markCard(formatOf(format), ticket, drawn.slice(0, prize.within), [prize]);
}

function addWinners(
  format: Format,
  tally: Tally,
  batch: Batch,
  marks: Int32Array,
  firstSerial: number,
  listed: number,
): void {
  const { pattern, serials } = tally;
  const alternatives = Int32Array.from(pattern.alternatives);
  // Covering a fixed shape is quicker to test than counting what it lacks.
  const toGo = isFixed(pattern) ? undefined : countToGo(format, pattern, batch, marks);
  for (let ticket = 0; ticket < marks.length; ticket++) {
    if (toGo ? toGo[ticket] : !covers(marks[ticket]!, alternatives)) continue;
    if (++tally.count <= listed) serials.push(firstSerial + ticket);
  }
}

/** The first call on which any ticket wins: one ball fewer is tried whenever a batch allows it. */
function* firstWin(config: LotteryConfig, seed: Seed, goal: Pattern): Steps<number> {
  const alternatives = Int32Array.from(goal.alternatives);
  const format = formatOf(config);
  const tooFew = drawBalls(format, seed, format.balls - 1);
  let marker = markerFor(format, tooFew);
  const hasWinner = (batch: Batch): boolean =>
    isFixed(goal)
      ? marker(batch).some((marks) => covers(marks, alternatives))
      : countToGo(format, goal, batch, marker(batch)).includes(0);
  for (const { batch, last } of batches(config, seed)) {
    while (hasWinner(batch)) {
      tooFew.pop();
      marker = markerFor(format, tooFew);
    }
    yield Math.floor(last / 2);
  }
  return tooFew.length + 1;
}

function* batches(
  { format, tickets }: LotteryConfig,
  seed: Seed,
): Generator<{ batch: Batch; first: number; last: number }> {
  for (let first = 1; first <= tickets; first += TICKETS_PER_BATCH) {
    const last = Math.min(first + TICKETS_PER_BATCH - 1, tickets);
    yield { batch: dealBatch(formatOf(format), seed, last - first + 1, first), first, last };
  }
}
