import { tick } from './imports';

/** This much work takes about a millisecond. */
const WORK_PER_TICK = 100_000;
let work = 0;

/** Counts work, in steps that take about as long as scoring one pair of codes. */
export function spend(amount: i32): void {
  work += amount;
}

/** Lets the caller in if that is due. Since it may throw, no scratch space may be in use. */
export function tickIfDue(): void {
  if (work < WORK_PER_TICK) return;
  work = 0;
  tick();
}
