import { secondsNow } from './clock.ts';
import type { Played } from './referee.ts';

/** A bot may lose this many slow games in a row, and this many in all. */
const SLOW_IN_A_ROW = 3;
const SLOW_IN_ALL = 12;
/** Quicker losses are borne until they have taken as long. */
const SLOW_SECONDS = 5;
const RESTARTS_IN_A_ROW = 25;
/** After these, a bot goes on as it was. After any other loss it has to start again. */
const CHEAP_LOSSES = ['illegal', 'out-of-guesses', 'no-branch'];

/** Tells when a bot's lost games have cost so much that it is to play no more. */
export class Patience {
  #gameBegan = secondsNow();
  #secondsInAll = 0;
  #inARow = { seconds: 0, restarts: 0 };

  /** Hears of each game as it ends. */
  note({ problem }: Played): void {
    const now = secondsNow();
    const seconds = Math.min(now - this.#gameBegan, SLOW_SECONDS);
    this.#gameBegan = now;
    if (problem) {
      this.#secondsInAll += seconds;
      this.#inARow.seconds += seconds;
      if (!CHEAP_LOSSES.includes(problem.code)) this.#inARow.restarts++;
    } else this.#inARow = { seconds: 0, restarts: 0 };
  }

  get isSpent(): boolean {
    return (
      this.#inARow.restarts >= RESTARTS_IN_A_ROW ||
      this.#inARow.seconds >= SLOW_IN_A_ROW * SLOW_SECONDS ||
      this.#secondsInAll >= SLOW_IN_ALL * SLOW_SECONDS
    );
  }
}
