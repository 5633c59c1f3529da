import type { Problem, Result } from '@parlour/engine';
import {
  judgeClaim,
  nightMove,
  winningMove,
  type HostView,
  type NightView,
  type Verdict,
} from '@parlour/engine/internal/night';
import { Observable } from '@parlour/engine/internal/shared';
import type { NightClient } from './night-client.ts';
import { preferencesFor, withinPace, type Preferences } from './preferences.ts';
import { spokenCall } from './speech.ts';

export interface DeskDevices {
  /** When the press being handled arrived, by `performance.now`, if presses can wait in a queue. */
  readonly pressedAt?: () => number;
  /** Speaks in place of any call before. Nothing waits for it, so it only reports a failure. */
  readonly say: (text: string, report: (isHeard: boolean) => void) => void;
  readonly hush: () => void;
  /** What `keep` was last given, or any preferences to start with. */
  readonly kept?: unknown;
  readonly keep?: (preferences: Preferences & { series: string }) => void;
}

/** A presentation clicker's two buttons, and the space bar. */
export type ClickerButton = 'forward' | 'back' | 'space';

export interface DeskState extends Preferences {
  readonly view: NightView;
  readonly host: HostView;
  readonly notices: readonly Problem[];
  /** Whether the timer is calling. It never starts by itself, so a reopened night is paused. */
  readonly running: boolean;
  /** Whether the voice failed on the last ball. */
  readonly isMute: boolean;
  /** Why the last press was refused. */
  readonly problem?: string | undefined;
  /** What has just been done, such as a file saved. It goes with the next move. */
  readonly note?: string | undefined;
  /** The claim in hand. Its verdict follows the night, once it has a serial. */
  readonly claim?: { readonly verdict?: Verdict | undefined } | undefined;
}

/** A press this soon after the same one is a bounce or a double tap. */
export const BOUNCE_MS = 400;

/** The caller's desk, which both apps draw: the timer, the voice, the keys and the claim in hand. */
export class Desk extends Observable<DeskState> {
  readonly night: NightClient;
  readonly #devices: DeskDevices;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #pressed = { name: '', at: -Infinity };
  readonly #inFlight = new Set<string>();
  /** Whether a room has taken this desk's call, but has yet to show the ball. */
  #isOwedBall = false;

  constructor(night: NightClient, devices: DeskDevices) {
    const { view, notices } = night.snapshot();
    const preferences = preferencesFor(view, devices.kept);
    super({ ...preferences, view, host: view.host!, notices, running: false, isMute: false });
    this.night = night;
    this.#devices = devices;
  }

  /** Follows the night, until the returned function stops that and the timer. */
  follow(): () => void {
    this.#onChange();
    const unsubscribe = this.night.subscribe(() => this.#onChange());
    return () => {
      unsubscribe();
      this.pause();
    };
  }

  /** Makes a form's move, whose refusal the form shows. It stops the timer. */
  play(move: string): Promise<Result<NightView>> {
    this.pause();
    return this.#send(move);
  }

  /** Makes a key's or a button's move, unless it is a bounce. Any but `call` stops the timer. */
  async press(move: string): Promise<void> {
    if (this.#isBounce(move) || this.#inFlight.has(move)) return;
    if (move !== 'call') this.pause();
    await this.#pressNow(move);
  }

  /** A host hits space when someone shouts, so while the timer runs space only stops it. */
  async click(button: ClickerButton): Promise<void> {
    const { view, mode, running } = this.snapshot();
    if (button === 'back') return this.press('undo');
    if (mode === 'drum' || view.status === 'all-called') return;
    if (button === 'space' && mode === 'timer') return this.toggle();
    if (button === 'forward' || !running) return this.press('call');
    // Its bounce finds the timer stopped, and must not call.
    this.#isBounce('call');
    this.pause();
  }

  /** Starts or stops the timer. A double tap counts once, so it cannot undo a pause. */
  toggle(): void {
    if (this.#isBounce('toggle')) return;
    if (this.snapshot().running) this.pause();
    else this.resume();
  }

  /** Starts the timer. Its first ball comes after a full interval. */
  resume(): void {
    if (this.snapshot().running) return;
    this.update({ running: true, problem: undefined });
    this.#scheduleCall();
  }

  pause(): void {
    clearTimeout(this.#timer);
    if (this.snapshot().running) this.update({ running: false });
  }

  prefer(change: Partial<Preferences>): void {
    if (change.mode !== undefined && change.mode !== 'timer') this.pause();
    this.update({ ...change, seconds: withinPace(change.seconds ?? this.snapshot().seconds) });
    if (change.voice !== undefined) this.update({ isMute: false });
    if (change.seconds !== undefined) this.#scheduleCall();
    this.#keep();
  }

  setNote(note: string): void {
    this.update({ note });
  }

  /** Stops the timer for a claim whose card is not yet known. */
  openClaim(): void {
    this.pause();
    this.update({ claim: {} });
  }

  /** Judges a card, on the balls that other windows have called too. */
  async check(serial: number): Promise<Verdict> {
    this.openClaim();
    const { claim } = this.snapshot();
    await this.night.refresh();
    const verdict = judgeClaim(this.snapshot().view, serial);
    // Meanwhile the host may have closed the claim, or begun another.
    if (this.snapshot().claim === claim) this.update({ claim: { verdict } });
    return verdict;
  }

  /** Puts the card in hand on the projector, or takes it off. */
  toggleShown(): Promise<void> {
    const { claim, view } = this.snapshot();
    const serial = claim?.verdict?.serial;
    return this.press(serial === view.shown?.serial ? 'show' : nightMove('show', serial ?? ''));
  }

  /** Gives the prize to the card in hand or, with none, to one that the host checked by eye. */
  async award(name: string): Promise<Result<NightView>> {
    const played = await this.play(winningMove(this.snapshot().claim?.verdict?.serial, name));
    if (played.ok) this.closeClaim();
    return played;
  }

  closeClaim(): void {
    this.update({ claim: undefined });
  }

  #isBounce(name: string): boolean {
    const before = this.#pressed;
    this.#pressed = { name, at: this.#devices.pressedAt?.() ?? performance.now() };
    return name === before.name && this.#pressed.at - before.at < BOUNCE_MS;
  }

  async #pressNow(move: string): Promise<void> {
    clearTimeout(this.#timer);
    const played = await this.#send(move);
    this.update(
      played.ok ? { problem: undefined } : { running: false, problem: played.problem.message },
    );
    this.#scheduleCall();
  }

  async #send(move: string): Promise<Result<NightView>> {
    const { called } = this.snapshot().view;
    this.#inFlight.add(move);
    const played = await this.night.play(move).finally(() => this.#inFlight.delete(move));
    if (played.ok && /^call\b/.test(move)) {
      this.#isOwedBall = played.value.called.length <= called.length;
      if (!this.#isOwedBall) this.#speak(played.value);
    }
    return played;
  }

  #scheduleCall(): void {
    clearTimeout(this.#timer);
    const { running, seconds } = this.snapshot();
    if (!running || this.#inFlight.has('call')) return;
    this.#timer = setTimeout(() => {
      // A press that meets the timer's own ball must not bring a second one.
      this.#pressed = { name: 'call', at: performance.now() };
      void this.#pressNow('call');
    }, 1000 * seconds);
  }

  #onChange(): void {
    const before = this.snapshot();
    const { view, notices } = this.night.snapshot();
    if (view === before.view && notices === before.notices) return;
    const held = before.claim?.verdict;
    const claim = held ? { verdict: judgeClaim(view, held.serial) } : before.claim;
    this.update({ view, host: view.host!, notices, claim, note: undefined });

    const gained = view.called.length - before.view.called.length;
    if (gained < 0) this.#devices.hush();
    if (gained > 0 && this.#isOwedBall) this.#speak(view);
    // Another window's ball: that one has a voice and a timer of its own.
    else if (gained > 0 && !this.#inFlight.has('call')) this.pause();
    if (gained !== 0) this.#isOwedBall = false;
    const known = needsOf(before);
    if (needsOf({ view, notices }).some((need) => !known.includes(need))) this.pause();
    if (view.series !== before.view.series) this.#keep();
  }

  #speak({ format, called }: NightView): void {
    const { voice, nicknames } = this.snapshot();
    if (!voice) return;
    const report = (isHeard: boolean): void => this.update({ isMute: !isHeard });
    this.#devices.say(spokenCall(format, called.at(-1)!, nicknames), report);
  }

  #keep(): void {
    const { view, mode, seconds, voice, nicknames } = this.snapshot();
    this.#devices.keep?.({ series: view.series, mode, seconds, voice, nicknames });
  }
}

/** Events that stop the timer: a new prize, a winner, a card on show, the last ball or a notice. */
function needsOf({ view, notices }: Pick<DeskState, 'view' | 'notices'>): string[] {
  const { game, prize, winners, shown, status } = view;
  return [
    `prize ${game} ${prize}`,
    ...winners.map(({ prize, serial, wonAt }) => `winner ${prize} ${serial} ${wonAt}`),
    ...(shown ? [`shown ${shown.serial}`] : []),
    ...(status === 'all-called' || status === 'ended' ? [status] : []),
    ...notices.map(({ code }) => code),
  ];
}
