import { nice, ticks } from 'd3-array';

export interface Axis {
  readonly ticks: readonly number[];
  /** How high a value lies, from 0 at the foot of the axis to 1 at its top. */
  readonly heightOf: (value: number) => number;
}

const USUAL_TICKS = 4;

/** How far along a span a value lies, from 0 to 1. A span of no length has it in the middle. */
export function shareOf(value: number, from: number, to: number): number {
  return from === to ? 0.5 : (value - from) / (to - from);
}

/** An even axis that holds zero and all the values. `areCounts` leaves out any tick at a fraction. */
export function linearAxis(values: readonly number[], areCounts: boolean = false): Axis {
  const [low, high] = nice(Math.min(0, ...values), Math.max(0, ...values) || 1, USUAL_TICKS);
  return {
    ticks: ticks(low, high, USUAL_TICKS).filter((tick) => !areCounts || Number.isInteger(tick)),
    heightOf: (value) => shareOf(value, low, high),
  };
}

/** An axis by powers of ten, for values above zero. */
export function logAxis(values: readonly number[]): Axis {
  const powers = values.length > 0 ? values.map(Math.log10) : [0];
  const highest = Math.ceil(Math.max(...powers));
  const lowest = Math.min(Math.floor(Math.min(...powers)), highest - 1);
  const exponents = ticks(lowest, highest, USUAL_TICKS + 1).filter(Number.isInteger);
  return {
    ticks: exponents.map((exponent) => Number(`1e${exponent}`)),
    heightOf: (value) => shareOf(Math.log10(value), lowest, highest),
  };
}
