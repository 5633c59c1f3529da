import { gridOf, type Format } from '../formats.ts';
import type { Pattern } from '../patterns/pattern.ts';
import type { Cells } from '../tickets/deal.ts';
import { callFinder, NEVER } from './call-finder.ts';

/** From the cells of `dealCells` and the call of each ball, the call on which each contender wins. */
export type Contest = (cells: Cells, callOfBall: Uint16Array) => Uint16Array;

/**
 * Each ticket contends alone. Where a prize needs two cards, each `hand` of so many in a row does,
 * and wins with its second. The array that it gives is written over by the next game.
 */
export function contestOf(
  format: Format,
  pattern: Pattern,
  tickets: number,
  hand?: number,
): Contest {
  const winningCall = callFinder(gridOf(format), pattern);
  const calls = new Uint16Array(format.rows * format.columns.length);
  const wins = new Uint16Array(tickets);
  return (cells, callOfBall) => {
    for (let ticket = 0, from = 0; ticket < tickets; ticket++, from += calls.length) {
      for (let cell = 0; cell < calls.length; cell++)
        calls[cell] = callOfBall[cells[from + cell]!]!;
      wins[ticket] = winningCall(calls);
    }
    return hand ? secondsOf(wins, hand) : wins;
  };
}

/** Leaves each hand's second earliest call at the front of `wins`. */
function secondsOf(wins: Uint16Array, hand: number): Uint16Array {
  let holders = 0;
  for (let from = 0; from < wins.length; from += hand) {
    let [first, second] = [NEVER, NEVER];
    for (let at = from; at < Math.min(from + hand, wins.length); at++) {
      second = Math.min(second, Math.max(first, wins[at]!));
      first = Math.min(first, wins[at]!);
    }
    wins[holders++] = second;
  }
  return wins.subarray(0, holders);
}
