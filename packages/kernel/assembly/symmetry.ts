// `Symmetry` in ../src/symmetry.ts says what each export does. Sets of digits are bits.
import { MAX_SYMBOLS } from '../src/limits';
import { KeySet } from './key-set';

const UNNAMED = -1;

/** A reordering of places with a renaming of digits, which together change no guess so far. */
class Relabelling {
  /** Where `orders` lists the place that each place takes its digit from. */
  order: i32 = 0;
  /** What each played digit becomes. */
  readonly names: StaticArray<i8> = new StaticArray<i8>(MAX_SYMBOLS);
}

/** The symmetry of one position. Levels are reused, since nothing is ever freed. */
class Level {
  /** The first `count` hold, and the very first changes nothing. */
  readonly relabellings: Relabelling[] = [];
  count: i32 = 0;
  unplayed: i32 = 0;
  absent: i32 = 0;
  /** A guess has an even key and a family an odd one. */
  readonly met: KeySet = new KeySet(2 * codes);

  /** The relabelling that would come after those that hold. */
  get draft(): Relabelling {
    if (this.count === this.relabellings.length) this.relabellings.push(new Relabelling());
    return this.relabellings[this.count];
  }
}

let length: i32, codes: i32, orderCount: i32;
let digits!: StaticArray<u8>, orders!: StaticArray<u8>;
let levels!: Level[];
/** The highest digit, plus one. */
let radix = 0;
let depth = 0;
let work: f64 = 0;
let familyWeights!: StaticArray<u64>;
// Scratch space for `relabel`.
let renamed!: StaticArray<u8>, newNames!: StaticArray<u8>;

/** Takes the addresses of the codes' digits and of the orders, which the free memory follows. */
export function configure(
  codeLength: i32,
  codeCount: i32,
  digitsAt: usize,
  ordersListed: i32,
  ordersAt: usize,
): void {
  heap.alloc(ordersAt + ordersListed * codeLength);
  length = codeLength;
  codes = codeCount;
  orderCount = ordersListed;
  digits = changetype<StaticArray<u8>>(digitsAt);
  orders = changetype<StaticArray<u8>>(ordersAt);
  levels = [new Level()];
  familyWeights = new StaticArray<u64>(MAX_SYMBOLS);
  for (let digit = 0; digit < MAX_SYMBOLS; digit++)
    familyWeights[digit] = (<u64>length + 1) ** digit;
  renamed = new StaticArray<u8>(MAX_SYMBOLS);
  newNames = new StaticArray<u8>(MAX_SYMBOLS);
}

/** See `Symmetry.start`. */
export function start(present: i32, absent: i32): void {
  const level = levels[(depth = 0)];
  radix = 32 - clz(present | absent);
  level.unplayed = present;
  level.absent = absent;
  for (level.count = 0; level.count < orderCount; level.count++) {
    level.draft.order = level.count * length;
    level.draft.names.fill(<i8>UNNAMED);
  }
}

/** See `Symmetry.push`. */
export function push(guess: i32, present: i32): void {
  const before = levels[depth++];
  if (depth === levels.length) levels.push(new Level());
  const after = levels[depth];
  after.count = 0;
  work += before.count * length;
  for (let at = 0; at < before.count; at++) {
    const draft = after.draft;
    draft.order = before.relabellings[at].order;
    const names = changetype<usize>(before.relabellings[at].names);
    v128.store(changetype<usize>(draft.names), v128.load(names));
    if (extend(draft, guess, present, before.unplayed)) after.count++;
  }
  let played = 0;
  for (let place = 0; place < length; place++) played |= 1 << digitOf(guess, place);
  after.unplayed = before.unplayed & present & ~played;
  after.absent = (levels[0].unplayed | levels[0].absent) & ~present;
}

/** See `Symmetry.pop`. */
export function pop(): void {
  depth--;
}

/** See `Symmetry.returnTo`. */
export function returnTo(guesses: i32): void {
  depth = guesses;
}

/** See `Symmetry.forgetTwins`. */
export function forgetTwins(): void {
  levels[depth].met.clear();
}

/** See `Symmetry.isNewGuess`. */
export function isNewGuess(guess: i32): bool {
  if (!hasTwins()) return true;
  const level = levels[depth];
  if (!level.met.add(2 * twinOf(guess, level.relabellings[0]))) return false;
  // With all of its twins marked now, each of them costs one relabelling when its turn comes.
  for (let at = 1; at < level.count; at++) level.met.add(2 * twinOf(guess, level.relabellings[at]));
  return true;
}

/** See `Symmetry.isNewFamily`. */
export function isNewFamily(guess: i32): bool {
  if (!hasTwins()) return true;
  const level = levels[depth];
  let lowest = u64.MAX_VALUE;
  for (let at = 0; at < level.count; at++) {
    relabel(guess, 0, level.relabellings[at].names);
    // The counts of the digits are the places of a number. Those of 16 digits still fit 63 bits.
    let key: u64 = 0;
    for (let place = 0; place < length; place++) key += familyWeights[renamed[place]];
    lowest = min(lowest, key);
  }
  return level.met.add(2 * lowest + 1);
}

/** See `Symmetry.workDone`. */
export function workDone(): f64 {
  return work;
}

/** What a relabelling makes of a guess, read as a number. */
function twinOf(guess: i32, relabelling: Relabelling): u64 {
  relabel(guess, relabelling.order, relabelling.names);
  let twin: u64 = 0;
  for (let place = 0; place < length; place++) twin = twin * MAX_SYMBOLS + renamed[place];
  return twin;
}

function hasTwins(): bool {
  const level = levels[depth];
  return level.count > 1 || popcnt(level.unplayed) > 1 || popcnt(level.absent) > 1;
}

/** Fills `renamed`. Each interchangeable digit becomes the lowest of its kind still unused. */
function relabel(guess: i32, order: i32, names: StaticArray<i8>): void {
  const level = levels[depth];
  let unused = level.unplayed | level.absent;
  let met = 0;
  work += length >> 1;
  for (let place = 0; place < length; place++) {
    const digit = digitOf(guess, orders[order + place]);
    if (names[digit] !== UNNAMED) {
      renamed[place] = names[digit];
      continue;
    }
    if (!has(met, digit)) {
      const name = ctz(unused & (has(level.absent, digit) ? level.absent : level.unplayed));
      newNames[digit] = <u8>name;
      unused ^= 1 << name;
      met |= 1 << digit;
    }
    renamed[place] = newNames[digit];
  }
}

/** Extends a relabelling's names so that it keeps `guess` as it is, absent digits aside, if it can. */
function extend(relabelling: Relabelling, guess: i32, present: i32, unplayed: i32): bool {
  const names = relabelling.names;
  let unused = unplayed;
  for (let place = 0; place < length; place++) {
    const digit = digitOf(guess, orders[relabelling.order + place]);
    const name = digitOf(guess, place);
    if (has(present, digit) !== has(present, name)) return false;
    if (!has(present, digit) || names[digit] === name) continue;
    if (names[digit] !== UNNAMED || !has(unused, name)) return false;
    names[digit] = <i8>name;
    unused ^= 1 << name;
  }
  for (let digit = 0; digit < radix; digit++) {
    if (names[digit] === UNNAMED) continue;
    if (has(present, digit) !== has(present, names[digit])) return false;
    if (!has(present, digit)) names[digit] = <i8>UNNAMED;
  }
  return true;
}

function digitOf(code: i32, place: i32): i32 {
  return digits[code * length + place];
}

function has(bits: i32, digit: i32): bool {
  return (bits & (1 << digit)) !== 0;
}
