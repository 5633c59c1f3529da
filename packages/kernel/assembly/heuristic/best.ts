// The best guess so far. Ties go to a candidate, and then to the lowest code.
import { scoreOf } from './candidates';

/** Twice its score, plus one unless it is a candidate. */
let rank: i64 = 0;
/** The guess itself. */
export let best: u64 = 0;

/** Starts over with a candidate. */
export function startWith(code: u64): void {
  best = code;
  rank = 2 * scoreOf(code);
}

/** The highest score with which a guess would be better. It is −1 if none would do. */
export function limitFor(code: u64, isCandidate: bool): i64 {
  return (rank - i64(code >= best) - i64(!isCandidate)) >> 1;
}

/** Scores a guess, and keeps it if it is better. */
export function offer(code: u64, isCandidate: bool): void {
  const score = scoreOf(code);
  if (score > limitFor(code, isCandidate)) return;
  best = code;
  rank = 2 * score + i64(!isCandidate);
}
