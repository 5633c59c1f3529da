// The scan in AssemblyScript, 16 columns at a time. ../src/scan.ts says what each function must do,
// and ../src/scalar.ts does the same one column at a time.

const LANES: u32 = 16;
/** A byte can count this many codes. */
const BATCH: u32 = 255;
/** Five counters and their five outcomes are as much as x86's vector registers hold. */
const OUTCOMES_AT_ONCE: u32 = 5;

let length: u32, rows: u32, stride: u32, widest: u32;

// The addresses of the arrays in `Arrays`, and of two for scratch.
let terms: u32, termsOfCode: u32, set: u32, outcomes: u32, parts: u32;
let capacities: u32, counts: u32, bounds: u32, keys: u32, groups: u32;
let sums: u32, unsorted: u32;

// What the last tally covered.
let firstOutcome: u32, outcomeCount: u32, columnCount: u32, setSize: u32;

/** Takes the table's shape, and the address of a list of the arrays' addresses. */
export function configure(
  codeLength: u32,
  tableRows: u32,
  tableStride: u32,
  widestTally: u32,
  addresses: u32,
): void {
  length = codeLength;
  rows = tableRows;
  stride = tableStride;
  widest = widestTally;
  terms = load<u32>(addresses, 0);
  termsOfCode = load<u32>(addresses, 4);
  set = load<u32>(addresses, 8);
  outcomes = load<u32>(addresses, 12);
  parts = load<u32>(addresses, 16);
  capacities = load<u32>(addresses, 20);
  counts = load<u32>(addresses, 24);
  bounds = load<u32>(addresses, 28);
  keys = load<u32>(addresses, 32);
  groups = load<u32>(addresses, 36);
  sums = load<u32>(addresses, 40);
  unsorted = load<u32>(addresses, 44);
}

/** See `Scan.copyColumn`. */
export function copyColumn(from: u32, to: u32): void {
  const step = stride;
  for (let row = terms, end = row + rows * step; row < end; row += step) {
    store<u8>(row + to, load<u8>(row + from));
  }
}

/** See `Scan.split`. A group's four words are one vector, so one addition enters a code in it. */
export function split(from: u32, size: u32, column: u32, outcomesSplit: u32): void {
  const first = set + 2 * from;
  const guess = terms + column;
  const bytesPerCode = length * 4;
  // Globals would be read again after every store.
  const codes = set;
  const termLists = termsOfCode;
  const keyList = keys;
  const groupList = groups;
  const pending = unsorted;
  for (let outcome: u32 = 0; outcome < outcomesSplit; outcome++) {
    v128.store(groupOf(outcome), i32x4.splat(0));
  }
  for (let at: u32 = 0; at < size; at++) {
    const code: u32 = load<u16>(first + 2 * at);
    const list = termLists + code * bytesPerCode;
    let sum: u32 = load<u8>(guess + load<u32>(list)) + load<u8>(guess + load<u32>(list, 4));
    sum += load<u8>(guess + load<u32>(list, 8)) + load<u8>(guess + load<u32>(list, 12));
    for (let term: u32 = 16; term < bytesPerCode; term += 4) {
      sum += load<u8>(guess + load<u32>(list + term));
    }
    const group = groupList + 16 * sum;
    const entry = v128.or(v128.load64_zero(keyList + 8 * code), i32x4(0, 0, 1, 0));
    v128.store(group, i32x4.add(v128.load(group), entry));
    store<u32>(pending + 4 * at, (sum << 16) | code);
  }
  for (let outcome: u32 = 0, end = from; outcome < outcomesSplit; outcome++) {
    end += load<u32>(groupOf(outcome), 8);
    store<u32>(groupOf(outcome), end, 12);
  }
  for (let at = size; at > 0; at--) {
    const entry = load<u32>(pending + 4 * (at - 1));
    const group = groupList + 16 * (entry >>> 16);
    const place = load<u32>(group, 12) - 1;
    store<u32>(group, place, 12);
    store<u16>(codes + 2 * place, entry);
  }
}

function groupOf(outcome: u32): u32 {
  return groups + 16 * <u32>load<u8>(outcomes + outcome);
}

/** See `Scan.tally`. */
export function tally(
  from: u32,
  size: u32,
  firstColumn: u32,
  columns: u32,
  outcomesFrom: u32,
  outcomesTallied: u32,
): void {
  firstOutcome = outcomesFrom;
  outcomeCount = outcomesTallied;
  columnCount = columns;
  setSize = size;
  for (let column: u32 = 0; column < columns; column += LANES) {
    for (let done: u32 = 0; done < size; done += BATCH) {
      const batch = min(BATCH, size - done);
      sumTerms(terms + firstColumn + column, set + 2 * (from + done), batch);
      for (let outcome: u32 = 0; outcome < outcomesTallied; outcome += OUTCOMES_AT_ONCE) {
        countFive(outcome, column, batch, done > 0);
      }
    }
  }
}

/** Writes the outcome of each code of a batch, in 16 columns, to `sums`. */
function sumTerms(columns: u32, codes: u32, batch: u32): void {
  const bytesPerCode = length * 4;
  const termLists = termsOfCode;
  for (let at = sums, end = at + batch * LANES; at < end; at += LANES, codes += 2) {
    const list = termLists + load<u16>(codes) * bytesPerCode;
    // Every code has at least four terms (the spare ones are zero), which saves most games a loop.
    let sum = i8x16.add(
      i8x16.add(v128.load(columns + load<u32>(list)), v128.load(columns + load<u32>(list, 4))),
      i8x16.add(v128.load(columns + load<u32>(list, 8)), v128.load(columns + load<u32>(list, 12))),
    );
    for (let term: u32 = 16; term < bytesPerCode; term += 4) {
      sum = i8x16.add(sum, v128.load(columns + load<u32>(list + term)));
    }
    v128.store(at, sum);
  }
}

/** Counts five outcomes among `sums`. A true comparison is −1, so subtracting it counts. */
function countFive(outcome: u32, column: u32, batch: u32, addsOn: bool): void {
  const wanted = outcomes + firstOutcome + outcome;
  const a = v128.load8_splat(wanted, 0);
  const b = v128.load8_splat(wanted, 1);
  const c = v128.load8_splat(wanted, 2);
  const d = v128.load8_splat(wanted, 3);
  const e = v128.load8_splat(wanted, 4);
  let countA = i8x16.splat(0);
  let countB = countA;
  let countC = countA;
  let countD = countA;
  let countE = countA;
  for (let at = sums, end = at + batch * LANES; at < end; at += LANES) {
    const sum = v128.load(at);
    countA = i8x16.sub(countA, i8x16.eq(sum, a));
    countB = i8x16.sub(countB, i8x16.eq(sum, b));
    countC = i8x16.sub(countC, i8x16.eq(sum, c));
    countD = i8x16.sub(countD, i8x16.eq(sum, d));
    countE = i8x16.sub(countE, i8x16.eq(sum, e));
  }
  const row = widest * 2;
  const target = counts + outcome * row + 2 * column;
  storeCounts(target, countA, addsOn);
  storeCounts(target + row, countB, addsOn);
  storeCounts(target + 2 * row, countC, addsOn);
  storeCounts(target + 3 * row, countD, addsOn);
  storeCounts(target + 4 * row, countE, addsOn);
}

function storeCounts(target: u32, bytes: v128, addsOn: bool): void {
  let low = i16x8.extend_low_i8x16_u(bytes);
  let high = i16x8.extend_high_i8x16_u(bytes);
  if (addsOn) {
    low = i16x8.add(low, v128.load(target));
    high = i16x8.add(high, v128.load(target, 16));
  }
  v128.store(target, low);
  v128.store(target, high, 16);
}

/** See `Scan.mostGroups`. */
export function mostGroups(): u32 {
  const row = widest * 2;
  let most = i16x8.splat(0);
  for (let column: u32 = 0; column < columnCount; column += 8) {
    let made = i16x8.splat(0);
    for (let outcome: u32 = 0; outcome < outcomeCount; outcome++) {
      const count = v128.load(counts + outcome * row + 2 * column);
      const room = v128.load16_splat(parts + 2 * (firstOutcome + outcome));
      made = i16x8.add(made, i16x8.min_u(count, room));
    }
    most = i16x8.max_u(most, v128.andnot(made, lanesPastTheEnd(column)));
  }
  return 0xffff - leastLane(v128.not(most));
}

/** See `Scan.bound`. */
export function bound(levels: u32, capped: bool): u32 {
  const one = i16x8.splat(1);
  const row = widest * 2;
  const last = outcomeCount - 1;
  let least = i16x8.splat(-1);
  for (let column: u32 = 0; column < columnCount; column += 8) {
    const wins = i16x8.min_u(v128.load(counts + last * row + 2 * column), one);
    let total = i16x8.sub(i16x8.splat(<i16>min(2 * setSize, 0xffff)), wins);
    let unfinished = i16x8.splat(0);
    for (let level: u32 = 0; level < levels; level++) {
      unfinished = unfinishedAfter(v128.load16_splat(capacities + 2 * level), column, wins);
      total = i16x8.add_sat_u(total, unfinished);
    }
    total = i16x8.min_u(total, i16x8.splat(-2));
    if (capped) total = v128.or(total, i16x8.ne(unfinished, i16x8.splat(0)));
    v128.store(bounds + 2 * column, total);
    least = i16x8.min_u(least, v128.or(total, lanesPastTheEnd(column)));
  }
  return leastLane(least);
}

/** How many codes are left over if each group can finish `capacity` of them. */
function unfinishedAfter(capacity: v128, column: u32, wins: v128): v128 {
  const row = widest * 2;
  let count = counts + 2 * column;
  let part = parts + 2 * firstOutcome;
  let unfinished = i16x8.splat(0);
  for (const last = part + 2 * (outcomeCount - 1); part < last; part += 2, count += row) {
    const room = i16x8.mul(v128.load16_splat(part), capacity);
    unfinished = i16x8.add(unfinished, i16x8.sub_sat_u(v128.load(count), room));
  }
  // One of the last outcome's parts is the win.
  const room = i16x8.mul(i16x8.splat(load<i16>(part) - 1), capacity);
  return i16x8.add(unfinished, i16x8.sub_sat_u(i16x8.sub(v128.load(count), wins), room));
}

function lanesPastTheEnd(column: u32): v128 {
  const lanesLeft = i16x8.splat(<i16>min(columnCount - column, 8));
  return i16x8.ge_s(i16x8(0, 1, 2, 3, 4, 5, 6, 7), lanesLeft);
}

function leastLane(lanes: v128): u32 {
  lanes = i16x8.min_u(lanes, v128.shuffle<u16>(lanes, lanes, 4, 5, 6, 7, 0, 1, 2, 3));
  lanes = i16x8.min_u(lanes, v128.shuffle<u16>(lanes, lanes, 2, 3, 0, 1, 4, 5, 6, 7));
  return min(i16x8.extract_lane_u(lanes, 0), i16x8.extract_lane_u(lanes, 1));
}
