import { Caller, spokenCall, type Clock } from '@parlour/client/internal/night';
import type { NightView } from '@parlour/engine/internal/night';
import { isUnsaved, type Night } from './nights.ts';
import { Speaker, type Voice } from './voice.ts';

/** The host's choices, which are no part of the night's record. */
export interface Settings {
  readonly voice: Voice;
  /** Whether no speech program would work. */
  readonly isMute: boolean;
  /** Whether the balls come from a real drum. */
  readonly drum: boolean;
  /** What has just been done, such as a file saved. It goes with the next move. */
  readonly note?: string | undefined;
}

/** A night with its host's timer, voice and settings. It outlives the screens that show it. */
export class Desk {
  readonly night: Night;
  readonly caller: Caller;
  readonly #listeners = new Set<() => void>();
  readonly #speaker = new Speaker(() => this.set({ isMute: true }));
  #settings: Settings;

  constructor(night: Night, voice: Voice) {
    this.night = night;
    this.caller = new Caller(night, eventClock);
    let before = night.snapshot().view;
    let { config } = night.snapshot().record;
    this.#settings = { voice, isMute: false, drum: before.byHand };
    night.subscribe(() => {
      const { view, record } = night.snapshot();
      this.set({ note: undefined });
      // A record that was read anew is another window's, which has a voice and a timer of its own.
      if (record.config === config) this.#speak(before, view);
      else this.caller.pause();
      config = record.config;
      before = view;
    });
  }

  /** The present settings. With `subscribe`, this suits React's `useSyncExternalStore`. */
  readonly snapshot = (): Settings => this.#settings;

  /** Calls `listener` after each change, until the returned function is called. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Changes some settings. */
  set(change: Partial<Settings>): void {
    this.#settings = { ...this.#settings, ...change };
    for (const listener of this.#listeners) listener();
  }

  /** Takes in what another window has saved, unless that would drop moves that only this one has. */
  async catchUp(): Promise<void> {
    if (!isUnsaved(this.night)) await this.night.refresh();
  }

  /** Lets the timer run, and hears when keys arrive, until the returned function is called. */
  watch(): () => void {
    const stopCalling = this.caller.watch();
    stamp();
    process.stdin.on('keypress', stamp);
    return () => {
      process.stdin.off('keypress', stamp);
      stopCalling();
    };
  }

  #speak(before: NightView, { format, called }: NightView): void {
    const { voice, isMute } = this.#settings;
    if (called.length < before.called.length) this.#speaker.hush();
    if (called.length <= before.called.length || voice === 'off' || isMute) return;
    this.#speaker.say(spokenCall(format, called.at(-1)!, voice === 'nicknames'));
  }
}

let lastEvent = 0;
const stamp = (): void => void (lastEvent = performance.now());

/** Keys wait in a queue while the screen draws, so a bounce is timed by when they arrived. */
const eventClock: Clock = {
  now: () => lastEvent,
  after(milliseconds, action) {
    const timer = setTimeout(() => {
      stamp();
      action();
    }, milliseconds);
    return () => clearTimeout(timer);
  },
};
