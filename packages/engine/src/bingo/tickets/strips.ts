import { Die, Shuffler } from '@parlour/rng/bulk';
import type { Seed } from '@parlour/rng/seed';
import { openStream, type Stream, type WordSource } from '@parlour/rng/stream';
import type { Column, Format, FormatId } from '../formats.ts';

// This file maps a seed to 90-ball strips. Cards on paper depend on it: it must never change.

const TICKETS = 6;
const ROWS = 3;
const WIDTH = 9;
const CELLS = ROWS * WIDTH;
const PER_ROW = 5;
const ALL_ROWS = 0b111;

/**
 * A strip takes 21 words, and one more for each trade or rejected word. Giving each strip its own
 * lets any be dealt alone.
 */
const WORDS_PER_STRIP = 32;

/** Every ticket has a number in each column, and six extras. */
const EXTRAS = TICKETS * (ROWS * PER_ROW - WIDTH);

// A ticket goes by its first row in the strip: 0, 3 … 15. That is also the place of its three bits
// in an integer that holds a whole column.
const EXTRA_OWNERS = Uint8Array.from({ length: EXTRAS }, (_, extra) => ROWS * (extra % TICKETS));
const TICKET_OF_ROW = Uint8Array.from({ length: TICKETS * ROWS }, (_, row) => row - (row % ROWS));
const ONE_EACH = 0o111111;

/** For each column, how many numbers each ticket has there. */
const counts = new Int32Array(WIDTH);
/** For each column, the rows that those numbers stand in. */
const filled = new Int32Array(WIDTH);
/** The ticket that gets each extra, or each number of a column. */
const owners = new Uint8Array(EXTRAS);

const dealers: Partial<Record<FormatId, StripDealer>> = {};

/** The cells of `count` strips, from strip `first` (counted from 0): 27 a ticket, 0 for a blank. */
export function dealStrips(format: Format, seed: Seed, first: number, count: number): Uint8Array {
  const cells = new Uint8Array(count * TICKETS * CELLS);
  const words = new StripWords(seed, `tickets/${format.id}`, first, count);
  const dealer = (dealers[format.id] ??= new StripDealer(format.columns));
  for (let strip = 0; strip < count; strip++) {
    words.turnTo(strip);
    dealer.deal(words, cells, strip * TICKETS * CELLS);
  }
  return cells;
}

/** The words set aside for one strip and then, should they ever run out, a stream of its own. */
class StripWords implements WordSource {
  readonly #seed: Seed;
  readonly #label: string;
  readonly #first: number;
  readonly #words: Uint32Array;
  #next = 0;
  #end = 0;
  #spares: Stream | undefined;

  constructor(seed: Seed, label: string, first: number, count: number) {
    this.#seed = seed;
    this.#label = label;
    this.#first = first;
    const stream = openStream(seed, label);
    this.#words = stream.wordsAt(first * WORDS_PER_STRIP, count * WORDS_PER_STRIP);
  }

  turnTo(strip: number): void {
    this.#next = strip * WORDS_PER_STRIP;
    this.#end = this.#next + WORDS_PER_STRIP;
    this.#spares = undefined;
  }

  nextWord(): number {
    if (this.#next < this.#end) return this.#words[this.#next++]!;
    const strip = this.#first + this.#end / WORDS_PER_STRIP;
    return (this.#spares ??= openStream(this.#seed, `${this.#label}/${strip}`)).nextWord();
  }
}

/** Builds a strip in three steps, none of which can reach a dead end, so nothing is retried. */
class StripDealer {
  readonly #columns: readonly Column[];
  /** Each extra's column. */
  readonly #extraColumns: Uint8Array;
  readonly #extraShuffler = new Shuffler(EXTRAS);
  readonly #extraDie = new Die(EXTRAS);
  readonly #columnShufflers: readonly Shuffler[];
  readonly #layouts = [0, 1, 2, 3].map(listLayouts);
  readonly #layoutDice = this.#layouts.map(({ length }) => new Die(length));

  constructor(columns: readonly Column[]) {
    const sizes = columns.map(({ low, high }) => high - low + 1);
    this.#columns = columns;
    this.#extraColumns = Uint8Array.from(
      sizes.flatMap((size, column) => Array<number>(size - TICKETS).fill(column)),
    );
    this.#columnShufflers = sizes.map((size) => new Shuffler(size));
  }

  deal(source: WordSource, cells: Uint8Array, start: number): void {
    this.#shareExtras(source);
    this.#chooseRows(source);
    for (let column = 0; column < WIDTH; column++) this.#fillColumn(source, column, cells, start);
  }

  /** Deals the 36 extras at random, six to a ticket, then trades away any fourth in a column. */
  #shareExtras(source: WordSource): void {
    const columns = this.#extraColumns;
    for (let column = 0; column < WIDTH; column++) counts[column] = ONE_EACH;
    owners.set(EXTRA_OWNERS);
    this.#extraShuffler.shuffle(source, owners);
    let all = 0;
    for (let extra = 0; extra < EXTRAS; extra++) {
      all |= counts[columns[extra]!]! += 1 << owners[extra]!;
    }
    const hasFourth = all & (4 * ONE_EACH);
    if (!hasFourth) return;
    for (let extra = 0; extra < EXTRAS; extra++) {
      if (countOf(owners[extra]!, columns[extra]!) > ROWS) this.#trade(source, extra);
    }
  }

  /**
   * A partner always exists. This ticket has three or more of its six extras here, so none in at
   * least five other columns, which hold 19 extras or more. A column has five extras at most, so
   * only one other ticket can be full here, and it owns just six of those. A trade overfills
   * nothing, so one pass is enough.
   */
  #trade(source: WordSource, extra: number): void {
    const columns = this.#extraColumns;
    const ticket = owners[extra]!;
    const column = columns[extra]!;
    for (let other = this.#extraDie.roll(source); ; other = (other + 1) % EXTRAS) {
      const partner = owners[other]!;
      const otherColumn = columns[other]!;
      if (countOf(ticket, otherColumn) >= ROWS || countOf(partner, column) >= ROWS) continue;
      const change = (1 << partner) - (1 << ticket);
      counts[column]! += change;
      counts[otherColumn]! -= change;
      owners[extra] = partner;
      owners[other] = ticket;
      return;
    }
  }

  /** Picks for each ticket one of all the layouts that give it five numbers a row. */
  #chooseRows(source: WordSource): void {
    // Only a count of three has both its low bits set.
    let allTriples = 0;
    for (let column = 0; column < WIDTH; column++) {
      allTriples += counts[column]! & (counts[column]! >> 1) & ONE_EACH;
      filled[column] = 0;
    }
    for (let ticket = 0; ticket < TICKETS * ROWS; ticket += ROWS) {
      const triples = (allTriples >> ticket) & ALL_ROWS;
      const layout = this.#layouts[triples]![this.#layoutDice[triples]!.roll(source)]!;
      // Where the layout's next unused column of each size starts, in bytes 1 to 3.
      let next = ((ROWS * (3 + triples)) << 16) | ((ROWS * (WIDTH - triples)) << 24);
      for (let column = 0; column < WIDTH; column++) {
        const byte = 8 * countOf(ticket, column);
        filled[column]! |= ((layout >> ((next >> byte) & 0xff)) & ALL_ROWS) << ticket;
        next += ROWS << byte;
      }
    }
  }

  /** Hands out a column's numbers in ascending order, each to the top free row of its ticket. */
  #fillColumn(source: WordSource, column: number, cells: Uint8Array, start: number): void {
    let free = filled[column]!;
    for (let rest = free, at = 0; rest; rest &= rest - 1)
      owners[at++] = TICKET_OF_ROW[topRow(rest)]!;
    this.#columnShufflers[column]!.shuffle(source, owners);
    for (let number = this.#columns[column]!.low, at = 0; free; number++) {
      const row = topRow(free & (ALL_ROWS << owners[at++]!));
      free ^= 1 << row;
      cells[start + row * WIDTH + column] = number;
    }
  }
}

function countOf(ticket: number, column: number): number {
  return (counts[column]! >> ticket) & 0b111;
}

function topRow(rows: number): number {
  return 31 - Math.clz32(rows & -rows);
}

/**
 * Every way to place a ticket's columns so that each row holds five numbers. A layout has three
 * bits a column: first the columns of one number, then those of two, then the `triples` of three.
 */
function listLayouts(triples: number): Int32Array {
  const layouts: number[] = [];
  const extend = (
    layout: number,
    column: number,
    top: number,
    middle: number,
    bottom: number,
  ): void => {
    if (Math.max(top, middle, bottom) > PER_ROW) return;
    if (column === WIDTH) return void layouts.push(layout);
    const shapes = column < 3 + triples ? [1, 2, 4] : column < WIDTH - triples ? [3, 5, 6] : [7];
    for (const rows of shapes) {
      const next = layout | (rows << (ROWS * column));
      extend(next, column + 1, top + (rows & 1), middle + ((rows >> 1) & 1), bottom + (rows >> 2));
    }
  };
  extend(0, 0, 0, 0, 0);
  return Int32Array.from(layouts);
}
