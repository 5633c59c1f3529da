import { tick } from './imports';

/** This much work takes about a millisecond. */
const WORK_PER_TICK = 300_000;
let work = 0;

/** Counts work, in meetings of one candidate with one guess or with one block of 16. */
export function spend(amount: i32): void {
  work += amount;
}

/** Lets the caller in if that is due. Since it may throw, no scratch space may be in use. */
export function tickIfDue(): void {
  if (work < WORK_PER_TICK) return;
  work = 0;
  tick();
}
