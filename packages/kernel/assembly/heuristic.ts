// Plays a heuristic against every candidate of a set. `Heuristic` in ../src/heuristic.ts says what
// each export does. No table of replies is kept, so the memory grows only with the codes.
import { MAX_TURNS, NODE_BRANCHES, NODE_BYTES, NODE_CAN_WIN, NODE_REPLY } from '../src/limits';
import { candidate, listReplies, loadCandidates, openCandidates } from './heuristic/candidates';
import { chooseGuess, openChoice } from './heuristic/choose';
import { tickIfDue } from './heuristic/clock';
import { length, listCodes, openCodes, reserve } from './heuristic/codes';
import { openFamilies } from './heuristic/families';
import { openLanes } from './heuristic/lanes';
import { openMeasure } from './heuristic/measure';
import { openQuota } from './heuristic/quota';
import { openRings } from './heuristic/rings';
import { openTally } from './heuristic/tally';

/** A reply is a byte: 16 for a bull and 1 for a cow. */
const REPLIES = 256;

/** The candidates. A split sorts its stretch into groups. */
export let set!: StaticArray<u64>;
/** The guesses made. */
export const line = new StaticArray<u64>(MAX_TURNS);
/** How many secrets the last plan finds at each turn. */
export const found = new StaticArray<i32>(MAX_TURNS);
/** For each turn, where each reply's group ends in the set. */
export let ends!: StaticArray<i32>;
/** The last plan's tree. */
export let nodes: usize = 0;

let nodeCount = 0;
let replies!: StaticArray<u8>;
let looksAhead = false;

/** Takes the rules, their number of codes, and how to choose. */
export function configure(
  codeLength: i32,
  alphabet: i32,
  repeats: bool,
  codes: i32,
  hard: bool,
  hasMeasure: bool,
  isWorstCase: bool,
): void {
  openCodes(codeLength, alphabet, repeats);
  set = reserve<u64>(codes);
  replies = reserve<u8>(codes);
  ends = reserve<i32>(MAX_TURNS * REPLIES);
  // A guess that cannot win has at least two branches.
  nodes = changetype<usize>(reserve<u8>(2 * codes * NODE_BYTES));
  openCandidates(codes);
  looksAhead = hasMeasure;
  if (!hasMeasure) return;
  openMeasure(isWorstCase, codes);
  openFamilies(codes);
  openQuota(codes);
  openRings(codes);
  openTally(codes);
  openLanes();
  openChoice(codes, hard);
}

/** See `Heuristic.listSecrets`. */
export function listSecrets(symbols: i32): i32 {
  return listCodes(set, symbols, false);
}

/** See `Heuristic.choose`. */
export function choose(size: i32, turn: i32): f64 {
  loadCandidates(set, size);
  return <f64>guessFor(size, turn);
}

/** See `Heuristic.split`. */
export function split(size: i32, guess: f64): void {
  loadCandidates(set, size);
  sortByReply(0, size, <u64>guess, ends);
}

/** See `Heuristic.plan`. Gives the number of nodes. */
export function plan(size: i32, turn: i32): i32 {
  nodeCount = 0;
  found.fill(0);
  planGroup(0, size, turn, 0);
  return nodeCount;
}

function guessFor(size: i32, turn: i32): u64 {
  return looksAhead && size > 2 ? chooseGuess(line, turn) : candidate(0).code;
}

function planGroup(from: i32, size: i32, turn: i32, reply: i32): void {
  const node = nodes + nodeCount++ * NODE_BYTES;
  if (size === 1) {
    found[turn]++;
    return writeNode(node, set[from], reply, 0, true);
  }
  loadCandidates(changetype<StaticArray<u64>>(changetype<usize>(set) + 8 * from), size);
  const guess = guessFor(size, turn);
  line[turn] = guess;
  tickIfDue();
  const groupEnds = changetype<StaticArray<i32>>(changetype<usize>(ends) + 4 * REPLIES * turn);
  sortByReply(from, size, guess, groupEnds);
  let start = from;
  let branches = 0;
  for (let bulls = 0; bulls < length; bulls++) {
    for (let next = 16 * bulls; next <= 15 * bulls + length; next++) {
      if (groupEnds[next] === start) continue;
      planGroup(start, groupEnds[next] - start, turn + 1, next);
      start = groupEnds[next];
      branches++;
    }
  }
  const canWin = start < from + size;
  found[turn] += i32(canWin);
  writeNode(node, guess, reply, branches, canWin);
}

/** Writes the candidates in hand back to the set, group by group and each group ascending. */
function sortByReply(from: i32, size: i32, guess: u64, groupEnds: StaticArray<i32>): void {
  listReplies(guess, replies);
  for (let bulls = 0; bulls <= length; bulls++) {
    for (let reply = 16 * bulls; reply <= 15 * bulls + length; reply++) groupEnds[reply] = 0;
  }
  for (let at = 0; at < size; at++) groupEnds[replies[at]]++;
  // Each group's end starts out at its start.
  for (let bulls = 0, start = from; bulls <= length; bulls++) {
    for (let reply = 16 * bulls; reply <= 15 * bulls + length; reply++) {
      const count = groupEnds[reply];
      groupEnds[reply] = start;
      start += count;
    }
  }
  for (let at = 0; at < size; at++) set[groupEnds[replies[at]]++] = candidate(at).code;
}

function writeNode(node: usize, guess: u64, reply: i32, branches: i32, canWin: bool): void {
  store<u64>(node, guess);
  store<u8>(node + NODE_REPLY, reply);
  store<u8>(node + NODE_BRANCHES, branches);
  store<u8>(node + NODE_CAN_WIN, canWin);
}
