import { columnSize } from '../arrangements.ts';
import type { Format } from '../formats.ts';
import type { Pattern } from '../patterns.ts';
import { choose } from './one-ticket.ts';
import { countWinningSets } from './winning-sets.ts';

/** When the first of many tickets wins. */
export interface FirstWin {
  /** The chance that some ticket has won, by the number of balls from 0. */
  readonly curve: readonly number[];
  /** The chance that the first win is shared. */
  readonly tieRate: number;
}

/**
 * Exact odds for many square tickets under one draw. They are not independent, since a draw that
 * is rich in one column favours them all. But they are once it is fixed how many balls each column
 * has had, so this sums over every such state: 16⁵ of them for 75 balls.
 */
export class SharedDraw {
  readonly #balls: number;
  /** For each state: its number of balls, and its chance among the states of that many. */
  readonly #calls: Uint8Array;
  readonly #weights: Float64Array;
  /** For each state: one ticket's chance to have won, and to have won on the very last ball. */
  readonly #won: Float64Array;
  readonly #justWon: Float64Array;

  /** Does the work that does not depend on the number of tickets. */
  constructor(format: Format, pattern: Pattern) {
    const size = columnSize(format);
    const { heights, counts } = countWinningSets(format, pattern);
    this.#balls = format.balls;
    this.#won = heights.reduce(
      (table, height, column) => drawColumn(table, (size + 1) ** column, height, size),
      counts,
    );
    const states = this.#won.length;
    this.#calls = new Uint8Array(states);
    this.#weights = new Float64Array(states);
    this.#justWon = new Float64Array(states);
    this.#weighStates(heights.length, size);
  }

  /** `sets` is how many different tickets there are, if no two of those in play are the same. */
  firstWin(tickets: number, sets?: number): FirstWin {
    const curve = Array<number>(this.#balls + 1).fill(0);
    const [calls, weights, won, justWon] = [this.#calls, this.#weights, this.#won, this.#justWon];
    // Leaving a ticket out of the pool makes the next a little likelier to win.
    const scarcity = sets ? sets / (sets - tickets + 1) : 1;
    let alone = 0;
    for (let state = 0; state < won.length; state++) {
      const chance = Math.min(won[state]!, 1);
      if (chance === 0) continue;
      const anotherWon = sets
        ? anyOfDistinct(chance, tickets - 1, sets)
        : anyOf(chance, tickets - 1);
      const weight = weights[state]!;
      const othersLost = weight * (1 - anotherWon) * scarcity;
      curve[calls[state]!]! += weight * anotherWon + othersLost * chance;
      alone += tickets * othersLost * justWon[state]!;
    }
    return { curve: curve.map((chance) => Math.min(chance, 1)), tieRate: Math.max(0, 1 - alone) };
  }

  #weighStates(width: number, size: number): void {
    const ways = Float64Array.from({ length: size + 1 }, (_, balls) => Number(choose(size, balls)));
    const draws = Float64Array.from({ length: this.#balls + 1 }, (_, n) =>
      Number(choose(this.#balls, n)),
    );
    const [calls, weights, won, justWon] = [this.#calls, this.#weights, this.#won, this.#justWon];
    // The balls of each column in the present state, the last column first.
    const drawn = new Uint8Array(width + 1);
    for (let state = 0; state < won.length; state++) {
      let balls = 0;
      let weight = 1;
      let gain = 0;
      for (let column = 0, stride = 1; column < width; column++, stride *= size + 1) {
        const count = drawn[column]!;
        balls += count;
        weight *= ways[count]!;
        // Each ball drawn is equally likely to have been the last.
        if (count > 0) gain += count * (won[state]! - won[state - stride]!);
      }
      calls[state] = balls;
      weights[state] = weight / draws[balls]!;
      justWon[state] = gain / Math.max(balls, 1);
      for (let column = 0; ++drawn[column]! > size; column++) drawn[column] = 0;
    }
  }
}

/** Turns one axis of the table from "cells marked in a column" into "balls drawn from it". */
function drawColumn(
  table: Float64Array,
  before: number,
  height: number,
  size: number,
): Float64Array {
  const after = table.length / before / (height + 1);
  const result = new Float64Array(before * (size + 1) * after);
  for (let balls = 0; balls <= size; balls++) {
    for (let marked = 0; marked <= height; marked++) {
      // The chance that exactly one given set of `marked` cells is hit.
      const chance = Number(choose(size - height, balls - marked)) / Number(choose(size, balls));
      for (let outer = 0; chance > 0 && outer < before; outer++) {
        const from = (outer * (height + 1) + marked) * after;
        const to = (outer * (size + 1) + balls) * after;
        for (let inner = 0; inner < after; inner++)
          result[to + inner]! += chance * table[from + inner]!;
      }
    }
  }
  return result;
}

/** 1 − (1 − chance)^tickets, which keeps its digits when the chance is tiny. */
function anyOf(chance: number, tickets: number): number {
  return tickets === 0 ? 0 : -Math.expm1(tickets * Math.log1p(-chance));
}

/** The same for different tickets, of which that share of all `sets` have won. */
function anyOfDistinct(chance: number, tickets: number, sets: number): number {
  const losers = sets - Math.round(chance * sets);
  let none = 1;
  for (let dealt = 0; dealt < tickets && none > 1e-18; dealt++)
    none *= (losers - dealt) / (sets - dealt);
  return 1 - none;
}
