import { inEnglish, phrase } from '@parlour/messages';
import { freshSeed, type Seed } from '@parlour/rng/seed';
import { nextSeed } from '../next-seed.ts';
import { countOf, optionsOf, seedOf } from './checked/arguments.ts';
import { quoted } from '../words.ts';
import { dealTicket, dealTickets } from '../bingo/tickets/deal.ts';
import { drawBalls } from '../bingo/draw.ts';
import { FORMATS, gridOf } from '../bingo/formats.ts';
import { USUAL_TICKETS } from '../bingo/lottery/config.ts';
import type { Pattern } from '../bingo/patterns/pattern.ts';
import { standingOf } from '../bingo/tickets/card.ts';
import { formatTicket, type Ticket } from '../bingo/tickets/ticket.ts';
import { corners, diagonals, full } from '../bingo/patterns/usual.ts';

const FORMAT = FORMATS.lotto75;
const GRID = gridOf(FORMAT);

/** A held ticket takes about 600 bytes; many more than this would exhaust Node's heap. */
const MAX_HELD_TICKETS = 1_000_000;

/** Options for {@link Bingo} and {@link BingoLottery}. */
export interface BingoOptions {
  /** Gives the tickets and balls of `parlour bingo --seed`. */
  readonly seed?: Seed | undefined;
}

/** The balls of a `lotto75` game: its seed's draw, and then those of the seeds that follow it. */
abstract class Draw {
  protected readonly seed: Seed;
  #nextSeed: Seed;
  #drawn: readonly number[] = [];

  /** Throws if an option is unknown or impossible. */
  constructor(options: BingoOptions = {}) {
    const { seed = freshSeed() } = optionsOf(options, ['seed']);
    this.seed = this.#nextSeed = seedOf(seed);
  }

  /** Draws 35 of the 75 balls. Each call is a new draw. */
  drawNumbers(): number[] {
    this.#drawn = drawBalls(FORMAT, this.#nextSeed);
    this.#nextSeed = nextSeed(this.#nextSeed);
    return this.winningNumbers();
  }

  /** The balls drawn, in call order. There are none at first. */
  winningNumbers(): number[] {
    return [...this.#drawn];
  }

  protected hasWon(ticket: Ticket, pattern: Pattern): boolean {
    return standingOf(ticket, pattern, this.#drawn).won;
  }
}

/** One `lotto75` ticket. It is made with a valid board. */
export class Bingo extends Draw {
  #serial = 1;
  #board = dealTicket(FORMAT, this.seed);

  /** The ticket's rows. */
  get board(): Ticket {
    return this.#board;
  }

  /** Replaces the board with the seed's next ticket. Throws for any size but 5. */
  generateBoard(size: number = FORMAT.rows): Ticket {
    if (size !== FORMAT.rows) {
      throw new RangeError(inEnglish(phrase('argument.board-size', { given: quoted(size) })));
    }
    this.#board = dealTicket(FORMAT, this.seed, ++this.#serial);
    return this.#board;
  }

  /** Whether all four corners were drawn. */
  cornersGame(): boolean {
    return this.hasWon(this.#board, corners(GRID));
  }

  /** Whether both diagonals were drawn. */
  diagonalsGame(): boolean {
    return this.hasWon(this.#board, diagonals(GRID));
  }

  /** Whether the whole ticket was drawn. */
  fullGame(): boolean {
    return this.hasWon(this.#board, full(GRID));
  }

  /** The ticket as text, with the drawn numbers in brackets. */
  override toString(): string {
    return formatTicket(FORMAT, this.#board, this.winningNumbers());
  }
}

/** Many `lotto75` tickets under one draw. It is made with 100. */
export class BingoLottery extends Draw {
  #tickets = dealRows(this.seed, USUAL_TICKETS);

  /** The tickets. Serial n is at index n − 1. */
  get tickets(): readonly Ticket[] {
    return this.#tickets;
  }

  /** Holds the seed's first `count` tickets. For millions, `runLottery` needs no memory. */
  generateTickets(count: number = USUAL_TICKETS): readonly Ticket[] {
    this.#tickets = dealRows(this.seed, count);
    return this.#tickets;
  }

  /** The serials of every winner of each game. */
  winners(): Record<'corners' | 'diagonals' | 'full', number[]> {
    const winnersOf = (pattern: Pattern): number[] =>
      this.#tickets.flatMap((ticket, index) => (this.hasWon(ticket, pattern) ? [index + 1] : []));
    return {
      corners: winnersOf(corners(GRID)),
      diagonals: winnersOf(diagonals(GRID)),
      full: winnersOf(full(GRID)),
    };
  }
}

function dealRows(seed: Seed, count: number): readonly Ticket[] {
  const held = countOf(count, phrase('argument.tickets'), 1, MAX_HELD_TICKETS);
  return dealTickets(FORMAT, seed, held).map(({ rows }) => rows);
}
