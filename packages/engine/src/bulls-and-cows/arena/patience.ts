import { secondsNow } from './clock.ts';
import type { Played } from './referee.ts';

/** Lost games may take this many timeouts since the last win, and this many in all. */
const TIMEOUTS_IN_A_ROW = 3;
const TIMEOUTS_IN_ALL = 12;
/** A shorter timeout counts as this long, to leave time for restarts. */
const LEAST_SECONDS = 5;
const BREAKDOWNS_IN_A_ROW = 25;
/** After these, a bot goes on as it was. After any other loss it has to start again. */
const CHEAP_LOSSES = ['illegal', 'out-of-guesses', 'no-branch'];

/** Tells when a bot's lost games have cost so much that it is to play no more. */
export class Patience {
  readonly #timeout: number;
  #gameBegan = secondsNow();
  #secondsInAll = 0;
  #inARow = { seconds: 0, breakdowns: 0 };

  constructor(timeout: number) {
    this.#timeout = Math.max(timeout, LEAST_SECONDS);
  }

  /** Hears of each game as it ends. */
  note({ problem }: Played): void {
    const now = secondsNow();
    if (problem) {
      this.#secondsInAll += now - this.#gameBegan;
      this.#inARow.seconds += now - this.#gameBegan;
      if (!CHEAP_LOSSES.includes(problem.code)) this.#inARow.breakdowns++;
    } else this.#inARow = { seconds: 0, breakdowns: 0 };
    this.#gameBegan = now;
  }

  get isSpent(): boolean {
    return (
      this.#inARow.breakdowns >= BREAKDOWNS_IN_A_ROW ||
      this.#inARow.seconds >= TIMEOUTS_IN_A_ROW * this.#timeout ||
      this.#secondsInAll >= TIMEOUTS_IN_ALL * this.#timeout
    );
  }
}
