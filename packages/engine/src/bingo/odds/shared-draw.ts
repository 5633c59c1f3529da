import { columnSize } from '../tickets/arrangements.ts';
import type { Format } from '../formats.ts';
import type { Pattern } from '../patterns/pattern.ts';
import { choose, countWinningSets, markedAt, type WinningSets } from './winning-sets.ts';

/** When the first of many tickets wins. */
export interface FirstWin {
  /** The chance that some ticket has won, by the number of balls from 0. */
  readonly curve: readonly number[];
  /** The chance that the first win is shared. */
  readonly tieRate: number;
}

export interface SharedDraw {
  /** `sets` is how many different tickets there are, if no two of those in play are the same. */
  readonly firstTicket: (tickets: number, sets?: number) => FirstWin;
  /** When someone first has two winning tickets, if they are held `hand` at a time. */
  readonly firstPair: (tickets: number, hand: number) => FirstWin;
}

/** A chance below e^−40 is lost when a double takes it from 1. */
const NEGLIGIBLE_EXPONENT = 40;

/**
 * Exact odds for many square tickets under one draw. They are not independent, since a draw that
 * is rich in one column favours them all. But they are once it is fixed how many balls each column
 * has had, so this sums over every such state: 16⁵ of them for 75 balls.
 * The work that does not depend on the number of tickets is done once, here.
 */
export function sharedDraw(format: Format, pattern: Pattern): SharedDraw {
  const size = columnSize(format);
  const winning = countWinningSets(format, pattern);
  const drawsOfSize = binomials(format.balls);
  const [draws, calls] = listStates(format.columns.length, size);
  // For each state: one ticket's chance to have won, and its mean number of decisive balls.
  const won = meanByState(winning.counts, winning.heights, size);
  const decisive = meanByState(countDecisiveCells(winning), winning.heights, size);

  // A contender wins on the last ball if that one is decisive, and any ball is as likely to be last.
  const sumUp = (
    anyWon: Float64Array,
    decidedAlone: Float64Array,
    contenders: number,
  ): FirstWin => {
    const winsAlone = decidedAlone.reduce(
      (sum, ways, call) => (call === 0 ? sum : sum + ways / drawsOfSize[call]! / call),
      0,
    );
    return {
      curve: Array.from(anyWon, (ways, call) => Math.min(ways / drawsOfSize[call]!, 1)),
      tieRate: Math.max(0, 1 - contenders * winsAlone),
    };
  };

  const firstTicket: SharedDraw['firstTicket'] = (tickets, sets) => {
    const anyWon = new Float64Array(drawsOfSize.length);
    const decidedAlone = new Float64Array(anyWon.length);
    // Leaving the others out of the pool makes this ticket a little likelier to win.
    const scarcity = sets ? sets / (sets - tickets + 1) : 1;
    for (let state = 0; state < won.length; state++) {
      const chance = won[state]!;
      if (chance === 0) continue;
      const anotherWon = sets
        ? anyOfDistinct(chance, tickets - 1, sets)
        : anyOf(chance, tickets - 1);
      const othersLost = (1 - anotherWon) * scarcity;
      anyWon[calls[state]!]! += draws[state]! * (anotherWon + othersLost * chance);
      decidedAlone[calls[state]!]! += draws[state]! * othersLost * decisive[state]!;
    }
    return sumUp(anyWon, decidedAlone, tickets);
  };

  const firstPair: SharedDraw['firstPair'] = (tickets, hand) => {
    const anyWon = new Float64Array(drawsOfSize.length);
    const decidedAlone = new Float64Array(anyWon.length);
    const hands = Math.floor(tickets / hand);
    const whole = won.map((chance) => twoOf(chance, hand));
    const leftOver = won.map((chance) => twoOf(chance, tickets % hand));
    for (let state = 0; state < won.length; state++) {
      if (won[state] === 0) continue;
      const wholeWon = anyOf(whole[state]!, hands);
      anyWon[calls[state]!]! += draws[state]! * (wholeWon + (1 - wholeWon) * leftOver[state]!);
      if (wholeWon === 1 && hands > 1) continue;
      const othersLost =
        (1 - anyOf(whole[state]!, Math.max(hands - 1, 0))) * (1 - leftOver[state]!);
      const alone =
        hands * othersLost * decisiveBalls(whole, state, size) +
        (1 - wholeWon) * decisiveBalls(leftOver, state, size);
      decidedAlone[calls[state]!]! += draws[state]! * alone;
    }
    return sumUp(anyWon, decidedAlone, 1);
  };

  return { firstTicket, firstPair };
}

/** The mean number of a state's balls without which a contender would not have won. */
function decisiveBalls(won: Float64Array, state: number, size: number): number {
  let balls = 0;
  for (let stride = 1; stride <= state; stride *= size + 1) {
    const inColumn = ((state / stride) | 0) % (size + 1);
    if (inColumn > 0) balls += inColumn * (won[state]! - won[state - stride]!);
  }
  return balls;
}

/** The chance that two or more of so many tickets have won, summed so as to keep a tiny one's digits. */
function twoOf(chance: number, tickets: number): number {
  let sum = 0;
  // The second winner is this ticket, and the first is any one of those before it.
  for (let before = 1, lost = 1; before < tickets; before++, lost *= 1 - chance)
    sum += before * lost;
  return Math.min(sum * chance * chance, 1);
}

/**
 * Over the winning sets at each index, the marked cells without which the set would not win. A cell
 * that can be spared leaves a smaller winning set, so those are counted from the smaller sets.
 */
function countDecisiveCells(winning: WinningSets): Float64Array {
  const { heights, strides, counts } = winning;
  return counts.map((count, index) => {
    if (count === 0) return 0;
    return markedAt(winning, index).reduce((cells, marked, column) => {
      if (marked === 0) return cells;
      const spare = counts[index - strides[column]!]! * (heights[column]! - marked + 1);
      return cells + count * marked - spare;
    }, 0);
  });
}

/** For each state, the sets of balls that give it and how many balls those hold. */
export function listStates(width: number, size: number): [draws: Float64Array, calls: Uint8Array] {
  const draws = new Float64Array((size + 1) ** width);
  const calls = new Uint8Array(draws.length);
  const ways = binomials(size);
  draws[0] = 1;
  for (let listed = 1; listed < draws.length; listed *= size + 1) {
    for (let balls = 1; balls <= size; balls++) {
      for (let state = 0; state < listed; state++) {
        draws[balls * listed + state] = draws[state]! * ways[balls]!;
        calls[balls * listed + state] = calls[state]! + balls;
      }
    }
  }
  return [draws, calls];
}

/**
 * From totals over sets of marked cells to their mean in each state. It turns one axis at a time
 * from "cells marked in a column" into "balls drawn from it", the last column's first.
 */
export function meanByState(
  totals: Float64Array,
  heights: readonly number[],
  size: number,
): Float64Array {
  const draws = binomials(size);
  let table = totals;
  let stride = 1;
  for (const height of heights.toReversed()) {
    const drawsOffTicket = binomials(size - height);
    const blocks = table.length / stride / (height + 1);
    const turned = new Float64Array(blocks * (size + 1) * stride);
    for (let block = 0; block < blocks; block++) {
      for (let marked = 0; marked <= height; marked++) {
        const from = (block * (height + 1) + marked) * stride;
        const slice = table.subarray(from, from + stride);
        for (let balls = marked; balls - marked <= size - height; balls++) {
          // The chance that exactly one given set of `marked` cells is hit.
          const chance = drawsOffTicket[balls - marked]! / draws[balls]!;
          addScaled(turned, (block * (size + 1) + balls) * stride, slice, chance);
        }
      }
    }
    table = turned;
    stride *= size + 1;
  }
  return table;
}

function addScaled(sums: Float64Array, start: number, terms: Float64Array, scale: number): void {
  for (let at = 0; at < terms.length; at++) sums[start + at]! += scale * terms[at]!;
}

export function binomials(n: number): Float64Array {
  return Float64Array.from({ length: n + 1 }, (_, k) => Number(choose(n, k)));
}

/** 1 − (1 − chance)^tickets, which keeps its digits when the chance is tiny. */
function anyOf(chance: number, tickets: number): number {
  if (tickets === 0) return 0;
  if (chance >= 1 || tickets * chance > NEGLIGIBLE_EXPONENT) return 1;
  return -Math.expm1(tickets * Math.log1p(-chance));
}

/** The same for different tickets, of which that share of all `sets` have won. */
function anyOfDistinct(chance: number, tickets: number, sets: number): number {
  const losers = sets - Math.round(chance * sets);
  let none = 1;
  for (let dealt = 0; dealt < tickets && none > 1e-18; dealt++)
    none *= (losers - dealt) / (sets - dealt);
  return 1 - none;
}
