import { freshSeed, type Seed } from '@parlour/rng/seed';
import { parseWholeNumber } from '../input.ts';
import { unwrap } from '../result.ts';
import { nextSeed } from '../share.ts';
import { dealTicket, dealTickets } from './deal.ts';
import { drawBalls } from './draw.ts';
import { FORMATS, gridOf } from './formats.ts';
import { USUAL_TICKETS } from './lottery-config.ts';
import type { Pattern } from './patterns.ts';
import { standingOf } from './standing.ts';
import { formatTicket, type Ticket } from './ticket.ts';
import { corners, diagonals, full } from './usual-patterns.ts';

const FORMAT = FORMATS.lotto75;
const GRID = gridOf(FORMAT);

/** A held ticket takes about 600 bytes; many more than this would exhaust Node's heap. */
const MAX_HELD_TICKETS = 1_000_000;

/** Options for {@link Bingo} and {@link BingoLottery}. */
export interface BingoOptions {
  /** Gives the tickets and balls of `parlour bingo --seed`. */
  readonly seed?: Seed | undefined;
}

/** Hands out a seed's draw, and then the draws of the seeds that follow it. */
function* drawsOf(seed: Seed): Generator<number[], never> {
  for (let current = seed; ; current = nextSeed(current)) yield drawBalls(FORMAT, current);
}

/** One `lotto75` ticket. */
export class Bingo {
  readonly #seed: Seed;
  readonly #draws: Generator<number[], never>;
  #serial = 1;
  #board: Ticket;
  #drawn: readonly number[] = [];

  /** Generates a valid board. No ball is drawn yet. */
  constructor({ seed = freshSeed() }: BingoOptions = {}) {
    this.#seed = seed;
    this.#draws = drawsOf(seed);
    this.#board = dealTicket(FORMAT, seed);
  }

  /** The ticket's rows. */
  get board(): Ticket {
    return this.#board;
  }

  /** Replaces the board with the seed's next ticket. Throws for any size but 5. */
  generateBoard(size: number = FORMAT.rows): Ticket {
    if (size !== FORMAT.rows) {
      throw new RangeError(`A board is 5×5, so its size must be 5, not ${size}.`);
    }
    this.#board = dealTicket(FORMAT, this.#seed, ++this.#serial);
    return this.#board;
  }

  /** Draws 35 of the 75 balls. Each call is a new draw. */
  drawNumbers(): number[] {
    this.#drawn = this.#draws.next().value;
    return this.winningNumbers();
  }

  /** The balls drawn, in call order. */
  winningNumbers(): number[] {
    return [...this.#drawn];
  }

  /** Whether all four corners were drawn. */
  cornersGame(): boolean {
    return standingOf(this.#board, corners(GRID), this.#drawn).won;
  }

  /** Whether both diagonals were drawn. */
  diagonalsGame(): boolean {
    return standingOf(this.#board, diagonals(GRID), this.#drawn).won;
  }

  /** Whether the whole ticket was drawn. */
  fullGame(): boolean {
    return standingOf(this.#board, full(GRID), this.#drawn).won;
  }

  /** The ticket as text, with the drawn numbers in brackets. */
  toString(): string {
    return formatTicket(FORMAT, this.#board, this.#drawn);
  }
}

/** Many `lotto75` tickets under one draw. */
export class BingoLottery {
  readonly #seed: Seed;
  readonly #draws: Generator<number[], never>;
  #tickets: readonly Ticket[] = [];
  #drawn: readonly number[] = [];

  /** Generates 100 tickets. No ball is drawn yet. */
  constructor({ seed = freshSeed() }: BingoOptions = {}) {
    this.#seed = seed;
    this.#draws = drawsOf(seed);
    this.generateTickets();
  }

  /** The tickets. Serial n is at index n − 1. */
  get tickets(): readonly Ticket[] {
    return this.#tickets;
  }

  /** Holds the seed's first `count` tickets. For millions, `runLottery` needs no memory. */
  generateTickets(count: number = USUAL_TICKETS): readonly Ticket[] {
    unwrap(parseWholeNumber(count, 'The number of tickets', 1, MAX_HELD_TICKETS));
    this.#tickets = dealTickets(FORMAT, this.#seed, count).map(({ rows }) => rows);
    return this.#tickets;
  }

  /** Draws 35 of the 75 balls. Each call is a new draw. */
  drawNumbers(): number[] {
    this.#drawn = this.#draws.next().value;
    return this.winningNumbers();
  }

  /** The balls drawn, in call order. */
  winningNumbers(): number[] {
    return [...this.#drawn];
  }

  /** The serials of every winner of each game. */
  winners(): Record<'corners' | 'diagonals' | 'full', number[]> {
    const winnersOf = (pattern: Pattern): number[] =>
      this.#tickets.flatMap((ticket, index) =>
        standingOf(ticket, pattern, this.#drawn).won ? [index + 1] : [],
      );
    return {
      corners: winnersOf(corners(GRID)),
      diagonals: winnersOf(diagonals(GRID)),
      full: winnersOf(full(GRID)),
    };
  }
}
