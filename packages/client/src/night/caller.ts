import type { Result } from '@parlour/engine';
import type { NightView } from '@parlour/engine/internal/night';

/** The time, which a front end lends. */
export interface Clock {
  /** Milliseconds from any fixed moment. */
  readonly now: () => number;
  /** Runs `action` after so many milliseconds, unless the returned function is called first. */
  readonly after: (milliseconds: number, action: () => void) => () => void;
}

/** The night that a {@link Caller} calls: a `Session` on this device, or a room. */
export interface CallersTable {
  readonly snapshot: () => {
    readonly view: NightView;
    readonly notices: readonly { readonly code: string }[];
  };
  readonly subscribe: (listener: () => void) => () => void;
  readonly play: (move: string) => Promise<Result<unknown>>;
}

/** How the calling stands. */
export interface Pace {
  /** Whether the timer is calling. It never starts by itself, so a reopened night is paused. */
  readonly running: boolean;
  readonly seconds: number;
  /** Why the last move was refused. */
  readonly problem?: string | undefined;
}

/** The range and the default of the timer's seconds between balls. */
export const PACE_SECONDS = { least: 1, usual: 8, most: 60 } as const;

/** A press this soon after the same one is a bounce or a double tap. */
export const BOUNCE_MS = 400;

/** Stands between the host's hands and the night: it runs the timer, and ignores bounces. */
export class Caller {
  readonly #table: CallersTable;
  readonly #clock: Clock;
  readonly #listeners = new Set<() => void>();
  #pace: Pace = { running: false, seconds: PACE_SECONDS.usual };
  #stopTimer: (() => void) | undefined;
  #pressed = { move: '', at: -Infinity };
  readonly #inFlight = new Set<string>();

  constructor(table: CallersTable, clock: Clock) {
    this.#table = table;
    this.#clock = clock;
  }

  /** The present pace. With `subscribe`, this suits React's `useSyncExternalStore`. */
  readonly snapshot = (): Pace => this.#pace;

  /** Calls `listener` after each change, until the returned function is called. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Pauses whenever something needs the host, until the returned function stops the calling. */
  watch(): () => void {
    let before = this.#needs();
    const unsubscribe = this.#table.subscribe(() => {
      const now = this.#needs();
      if ([...now].some((need) => !before.has(need))) this.pause();
      before = now;
    });
    return () => {
      unsubscribe();
      this.pause();
    };
  }

  /** Makes a move for a key or a button, unless it is a bounce. Any but `call` stops the timer. */
  async press(move: string): Promise<void> {
    if (this.#isBounce(move) || this.#inFlight.has(move)) return;
    if (move !== 'call') this.pause();
    await this.#play(move);
  }

  /** For the key that a host hits when someone shouts: it stops the timer, or else calls a ball. */
  async pauseOrCall(): Promise<void> {
    if (!this.#pace.running) return this.press('call');
    // Its bounce finds the timer stopped, and must not call.
    this.#pressed = { move: 'call', at: this.#clock.now() };
    this.pause();
  }

  /** For a key or a button that starts and stops the timer. A bounce does not take a pause back. */
  toggle(): void {
    if (this.#isBounce('toggle')) return;
    if (this.#pace.running) this.pause();
    else this.resume();
  }

  /** Starts the timer. Its first ball comes after a full interval. */
  resume(): void {
    if (this.#pace.running) return;
    this.#set({ running: true, problem: undefined });
    this.#wind();
  }

  /** Stops the timer. No further ball comes from it. */
  pause(): void {
    this.#stopTimer?.();
    if (this.#pace.running) this.#set({ running: false });
  }

  /** Changes the seconds between balls, within {@link PACE_SECONDS}. */
  setSeconds(seconds: number): void {
    this.#set({ seconds: Math.min(Math.max(seconds || 0, PACE_SECONDS.least), PACE_SECONDS.most) });
    this.#wind();
  }

  #isBounce(move: string): boolean {
    const before = this.#pressed;
    this.#pressed = { move, at: this.#clock.now() };
    return move === before.move && this.#pressed.at - before.at < BOUNCE_MS;
  }

  async #play(move: string): Promise<void> {
    this.#stopTimer?.();
    this.#inFlight.add(move);
    const played = await this.#table.play(move).finally(() => this.#inFlight.delete(move));
    this.#set(
      played.ok ? { problem: undefined } : { running: false, problem: played.problem.message },
    );
    this.#wind();
  }

  #wind(): void {
    this.#stopTimer?.();
    if (!this.#pace.running || this.#inFlight.has('call')) return;
    this.#stopTimer = this.#clock.after(1000 * this.#pace.seconds, () => {
      // A press that meets the timer's own ball must not bring a second one.
      this.#pressed = { move: 'call', at: this.#clock.now() };
      void this.#play('call');
    });
  }

  /** Gains an entry with a new prize, a claim, a card to look at, the last ball or a failed save. */
  #needs(): Set<string> {
    const { view, notices } = this.#table.snapshot();
    const { game, prize, winners, shown, status } = view;
    return new Set([
      `prize ${game} ${prize}`,
      ...winners.map(({ prize, serial, wonAt }) => `winner ${prize} ${serial} ${wonAt}`),
      ...(shown ? [`shown ${shown.serial}`] : []),
      ...(status === 'all-called' || status === 'ended' ? [status] : []),
      ...notices.map(({ code }) => code),
    ]);
  }

  #set(change: Partial<Pace>): void {
    this.#pace = { ...this.#pace, ...change };
    for (const listener of this.#listeners) listener();
  }
}
