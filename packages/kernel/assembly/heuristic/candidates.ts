// The set of candidates in hand, and the exact score of one guess against it.
import { MAX_LENGTH } from '../../src/limits';
import { bullsOf, length, Pieces, PIECES_BYTES, reserve } from './codes';
import { spend } from './clock';
import { combine, weights } from './measure';

/** How many candidates there are. */
export let size = 0;
let first: usize = 0;

/** The guess being scored. */
const guess = changetype<Pieces>(memory.data(<i32>PIECES_BYTES, 8));
const OUTCOMES = (MAX_LENGTH + 1) * 16;
/** A count for each reply, all 0 between two scores, and the replies that were met. */
const counts = changetype<StaticArray<i32>>(memory.data(4 * OUTCOMES, 4));
const met = changetype<StaticArray<u8>>(memory.data(OUTCOMES));

/** Makes room for sets up to a size. */
export function openCandidates(largest: i32): void {
  first = changetype<usize>(reserve<u8>(largest * <i32>PIECES_BYTES));
}

/** Takes some ascending codes in hand. */
export function loadCandidates(codes: StaticArray<u64>, count: i32): void {
  size = count;
  for (let at = 0; at < count; at++) candidate(at).read(codes[at]);
  spend(8 * count);
}

/** One of the candidates, which are ascending. */
export function candidate(at: i32): Pieces {
  return changetype<Pieces>(first + at * PIECES_BYTES);
}

/** Writes each candidate's reply to a guess, as 16 for a bull and 1 for a cow. */
export function listReplies(code: u64, replies: StaticArray<u8>): void {
  guess.read(code);
  for (let at = 0; at < size; at++) {
    const secret = candidate(at);
    replies[at] = <u8>(15 * bullsOf(secret.code, code) + secret.shared(guess.low, guess.high));
  }
}

/** The score of any guess. */
export function scoreOf(code: u64): i64 {
  guess.read(code);
  const low = guess.low;
  const high = guess.high;
  let groups = 0;
  for (let at = first, end = at + size * PIECES_BYTES; at < end; at += PIECES_BYTES) {
    const secret = changetype<Pieces>(at);
    const reply = 15 * bullsOf(secret.code, code) + secret.shared(low, high);
    const count = counts[reply];
    counts[reply] = count + 1;
    met[groups] = <u8>reply;
    groups += i32(count === 0);
  }
  let score: i64 = 0;
  while (groups > 0) {
    const reply: i32 = met[--groups];
    score = combine(score, weights[counts[reply]]);
    counts[reply] = 0;
  }
  spend(size + length);
  return score;
}
