import { FAMILY_WEIGHTS, type ReplyTable } from './table.ts';

/** A reordering of places with a renaming of digits, which together change no guess so far. */
interface Relabelling {
  /** The place that each place takes its digit from. */
  readonly places: readonly number[];
  /** What each played digit becomes. */
  readonly names: readonly number[];
}

/** Longer codes have too many orders to try, so only their first places are reordered. */
const MOST_PLACES_REORDERED = 6;
const UNNAMED = -1;

/**
 * The ways in which a position looks the same to different guesses. Guesses that are twins under
 * it cost the same, so only one of them needs a search. Digits that nobody has played are
 * interchangeable, and so are the digits that no candidate holds.
 */
export class Symmetry {
  readonly #table: ReplyTable;
  readonly #relabellings: readonly Relabelling[];
  readonly #unplayed: number;
  readonly #absent: number;

  private constructor(
    table: ReplyTable,
    relabellings: readonly Relabelling[],
    unplayed: number,
    absent: number,
  ) {
    this.#table = table;
    this.#relabellings = relabellings;
    this.#unplayed = unplayed;
    this.#absent = absent;
  }

  /** The symmetry before the first guess. `present` holds the digits of the secrets, as bits. */
  static ofStart(table: ReplyTable, present: number): Symmetry {
    const names = new Array<number>(10).fill(UNNAMED);
    const relabellings = placeOrders(table.length).map((places) => ({ places, names }));
    const all = table.digitMasks.reduce((mask, digits) => mask | digits);
    return new Symmetry(table, relabellings, present, all & ~present);
  }

  /** What is left after a guess whose reply leaves candidates with the digits `present`. */
  after(guess: number, present: number): Symmetry {
    const relabellings: Relabelling[] = [];
    for (const relabelling of this.#relabellings) {
      const names = this.#namesThatKeep(guess, present, relabelling);
      if (names) relabellings.push({ places: relabelling.places, names });
    }
    const unplayed = this.#unplayed & present & ~this.#table.digitMasks[guess]!;
    const absent = this.#absent | (this.#digitsInPlay() & ~present);
    return new Symmetry(this.#table, relabellings, unplayed, absent);
  }

  /** Whether no guess has a twin. */
  get isTrivial(): boolean {
    const several = (digits: number): boolean => (digits & (digits - 1)) !== 0;
    return this.#relabellings.length === 1 && !several(this.#unplayed) && !several(this.#absent);
  }

  /** The lowest of a guess's twins, read as a decimal number. */
  lowestTwin(guess: number): number {
    let lowest = Infinity;
    for (const { places, names } of this.#relabellings) {
      this.#relabel(guess, places, names);
      let twin = 0;
      for (let place = 0; place < places.length; place++) twin = twin * 10 + renamed[place]!;
      lowest = Math.min(lowest, twin);
    }
    return lowest;
  }

  /** A number that two guesses share only if their whole families are twins. */
  familyKey(guess: number): number {
    const inOrder = this.#relabellings[0]!.places;
    let lowest = Infinity;
    for (const { names } of this.#relabellings) {
      this.#relabel(guess, inOrder, names);
      let key = 0;
      for (let place = 0; place < inOrder.length; place++) key += FAMILY_WEIGHTS[renamed[place]!]!;
      lowest = Math.min(lowest, key);
    }
    return lowest;
  }

  /** Fills `renamed`. Each interchangeable digit becomes the lowest of its kind still unused. */
  #relabel(guess: number, places: readonly number[], names: readonly number[]): void {
    const { digits, length } = this.#table;
    let unused = this.#unplayed | this.#absent;
    let met = 0;
    for (let place = 0; place < length; place++) {
      const digit = digits[guess * length + places[place]!]!;
      const bit = 1 << digit;
      if (names[digit] !== UNNAMED) {
        renamed[place] = names[digit]!;
        continue;
      }
      if ((met & bit) === 0) {
        const kind = unused & (this.#absent & bit ? this.#absent : this.#unplayed);
        const lowest = kind & -kind;
        newNames[digit] = 31 - Math.clz32(lowest);
        unused ^= lowest;
        met |= bit;
      }
      renamed[place] = newNames[digit]!;
    }
  }

  /** Extends a relabelling's names so that it keeps `guess` as it is, absent digits aside. */
  #namesThatKeep(guess: number, present: number, relabelling: Relabelling): number[] | undefined {
    const { digits, length } = this.#table;
    const isPresent = (digit: number): boolean => (present & (1 << digit)) !== 0;
    const names = relabelling.names.slice();
    let unused = this.#unplayed;
    for (let place = 0; place < length; place++) {
      const digit = digits[guess * length + relabelling.places[place]!]!;
      const name = digits[guess * length + place]!;
      if (isPresent(digit) !== isPresent(name)) return undefined;
      if (!isPresent(digit) || names[digit] === name) continue;
      if (names[digit] !== UNNAMED || (unused & (1 << name)) === 0) return undefined;
      names[digit] = name;
      unused ^= 1 << name;
    }
    for (let digit = 0; digit < names.length; digit++) {
      if (names[digit] === UNNAMED) continue;
      if (isPresent(digit) !== isPresent(names[digit]!)) return undefined;
      if (!isPresent(digit)) names[digit] = UNNAMED;
    }
    return names;
  }

  #digitsInPlay(): number {
    const { names } = this.#relabellings[0]!;
    const played = names.reduce((mask, name) => (name === UNNAMED ? mask : mask | (1 << name)), 0);
    return played | this.#unplayed;
  }
}

// Scratch space for #relabel, which runs too often to allocate.
const renamed = new Uint8Array(10);
const newNames = new Uint8Array(10);

/** Orders of the places, the unchanged one first. */
export function placeOrders(length: number): number[][] {
  if (length === 0) return [[]];
  const last = length - 1;
  const positions = length > MOST_PLACES_REORDERED ? 1 : length;
  return placeOrders(last).flatMap((order) =>
    Array.from({ length: positions }, (_, back) => order.toSpliced(last - back, 0, last)),
  );
}
