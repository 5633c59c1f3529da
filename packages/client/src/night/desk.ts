import { ok, type Problem, type Result } from '@parlour/engine';
import {
  correctingMove,
  nightMove,
  ROLE_MOVES,
  type NightVerb,
  type NightView,
} from '@parlour/engine/internal/night';
import { Observable } from '@parlour/engine/internal/shared';
import { phrase, type Words } from '@parlour/messages';
import { isNamed } from '../named-problems.ts';
import { isSeatLost } from '../rooms/lost-seat.ts';
import { Bounces } from './bounces.ts';
import { Claims } from './claims.ts';
import type { CorrectionVerb } from './corrections.ts';
import { needsOf, type DeskDevices, type DeskState } from './desk-state.ts';
import { readDrawn } from './hat.ts';
import { Jukebox } from './jukebox.ts';
import type { NightClient } from './night-client.ts';
import { preferencesFor, withinPace, type Preferences } from './preferences.ts';
import { nextMove, stepsOf } from './questions.ts';
import { Announcer } from './voice/announcer.ts';
import { loadManner, saveManner, type MannerChange } from './voice/manner.ts';
import type { Utterance } from './voice/speech.ts';

/** A presentation clicker's two buttons, and the space bar. */
export type ClickerButton = 'forward' | 'back' | 'space';

/** What to ask before Parlour draws into a game whose calls were entered by hand. */
export function drawQuestion({ deck }: NightView): Words {
  return deck ? phrase('screen.night.hat.draw-question') : phrase('screen.night.draw-question');
}

/** The moves that the timer makes. A bounce of either must not make the other. */
const CALLING = ['call', 'reveal'];

/** The caller's desk, which both apps draw: the timer, the voice, the keys and the claim in hand. */
export class Desk extends Observable<DeskState> {
  readonly night: NightClient;
  readonly claims: Claims = new Claims(this, (claim) => this.update({ claim }));
  readonly jukebox: Jukebox;
  readonly #devices: DeskDevices;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The moves that have had no answer, oldest first. */
  readonly #inFlight: string[] = [];
  readonly #bounces = new Bounces();
  readonly #announcer = new Announcer(
    this.snapshot,
    (utterances) => this.#speak(utterances),
    () => this.jukebox.play(),
  );

  constructor(night: NightClient, devices: DeskDevices) {
    const { view, notices } = night.snapshot();
    const preferences = preferencesFor(view, devices.kept);
    const stored = loadManner(devices.manners);
    const manner = devices.askedManner?.(stored) ?? stored;
    super({
      ...preferences,
      manner,
      view,
      host: view.host!,
      notices,
      running: false,
      isMute: false,
    });
    this.night = night;
    this.#devices = devices;
    this.jukebox = new Jukebox(devices.playSong, (song) => this.update({ song }));
    this.jukebox.follow(view);
  }

  /** An open room keeps its file, which would give away the balls to come. */
  get hasFile(): boolean {
    return !this.night.isRoom || this.snapshot().view.closed;
  }

  /** Whether whoever sits here may make a move. A helper has only those of their role. */
  may(verb: NightVerb): boolean {
    const { helper } = this.snapshot().view;
    return !helper || ROLE_MOVES[helper.role].includes(verb);
  }

  /** Whether the night's notices already tell of a refusal, as they do of a lost press. */
  isAnnounced(problem: Problem): boolean {
    const { notices } = this.night.snapshot();
    return (
      isNamed(problem) ||
      notices.some((notice) => notice.code === 'room-gone' || isSeatLost(notice))
    );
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

  /** Makes a form's moves in turn, as far as the first that is refused. */
  async playAll(moves: readonly string[]): Promise<Result<NightView>> {
    for (const move of moves) {
      const played = await this.play(move);
      if (!played.ok) return played;
    }
    return ok(this.snapshot().view);
  }

  /** Calls what came out of a real drum or a hat, as the host typed it. */
  async enter(typed: string): Promise<Result<NightView>> {
    const ball = readDrawn(this.snapshot().view, typed);
    // The key that enters a question would otherwise reveal its answer with its bounce.
    if (this.snapshot().view.isQuiz) this.#isBounce('call');
    return ball.ok ? this.play(nightMove('call', ball.value)) : ball;
  }

  /** Mends the call of the ball `at`, with the ball or the item that the host typed, if any. */
  async correct(verb: CorrectionVerb, at: number, typed: string): Promise<Result<NightView>> {
    const ball = verb === 'strike' ? ok('') : readDrawn(this.snapshot().view, typed);
    return ball.ok ? this.play(correctingMove(verb, at, ball.value)) : ball;
  }

  /**
   * Makes a key's or a button's move, unless it is a bounce. Any but `call` and `reveal` stops the
   * timer. While an answer is hidden, `call` asks on without showing it.
   */
  async press(move: string): Promise<void> {
    const name = CALLING.includes(move) ? 'call' : move;
    if (this.#isBounce(name) || (move !== 'undo' && move === this.#inFlight.at(-1))) return;
    if (name !== 'call') this.pause();
    else if (move === 'call' && !this.mayDraw()) return;
    await this.#pressNow(move);
  }

  /**
   * The main key asks and reveals by turns. A host hits space when someone shouts, so while the
   * timer runs space only stops it.
   */
  async click(button: ClickerButton): Promise<void> {
    const { view, mode, running } = this.snapshot();
    if (view.noCaller) return;
    if (button === 'back') return this.press('undo');
    if (view.status === 'all-called') return;
    if (button === 'space' && mode === 'timer') return this.toggle();
    if (button === 'forward' || !running) return this.press(nextMove(view));
    // Its bounce finds the timer stopped, and must not call.
    this.#isBounce('call');
    this.pause();
  }

  /** Starts or stops the timer. A double tap counts once, so it cannot undo a pause. */
  toggle(): void {
    if (this.#isBounce('toggle')) return;
    if (this.snapshot().running) this.pause();
    else if (this.mayDraw()) this.resume();
  }

  /** Whether a ball may be drawn unasked. If the drum may still hold it, this asks the host. */
  mayDraw(): boolean {
    const { mode, view, host } = this.snapshot();
    const isAskingToDraw =
      mode === 'drum' || host.typed.includes((host.hidden ?? view.called).at(-1)!);
    if (isAskingToDraw) this.update({ isAskingToDraw });
    return !isAskingToDraw;
  }

  /** Takes over from the drum, with one ball. */
  async drawAnyway(): Promise<void> {
    const { isAskingToDraw, mode } = this.snapshot();
    if (!isAskingToDraw) return;
    this.prefer({ mode: mode === 'drum' ? 'manual' : mode });
    await this.#pressNow('call');
  }

  /** Starts the timer. Its first ball comes after a full interval. */
  resume(): void {
    const { running, view, song } = this.snapshot();
    if (running || view.noCaller) return;
    this.update({ running: true, problem: undefined });
    if (song === 'paused') this.jukebox.play();
    this.#scheduleCall();
  }

  /** Stops the timer, and any song. */
  pause(): void {
    clearTimeout(this.#timer);
    this.jukebox.pause();
    if (this.snapshot().running) this.update({ running: false });
  }

  /** Shows the hidden answers on this desk alone, or hides them again. */
  togglePeek(): void {
    this.update({ isPeeking: !this.snapshot().isPeeking });
  }

  prefer(change: Partial<Preferences>): void {
    if (change.mode !== undefined && change.mode !== 'timer') this.pause();
    this.update({ ...change, seconds: withinPace(change.seconds ?? this.snapshot().seconds) });
    if (change.mode !== undefined) this.update({ isAskingToDraw: false });
    if (change.voice !== undefined) this.update({ isMute: false });
    if (change.seconds !== undefined) this.#scheduleCall();
    this.#keep();
  }

  /** The stored manner is changed by itself, since another desk may have added to it meanwhile. */
  changeManner(change: MannerChange): void {
    const isSaved = saveManner(this.#devices.manners, change);
    this.update({ manner: change(this.snapshot().manner), isMannerUnsaved: !isSaved });
  }

  /** Lets the host hear the voice. A hall may be listening, so it repeats the last ball if there is one. */
  rehearse(): void {
    this.prefer({ voice: true });
    this.#announcer.rehearse();
  }

  setNote(note: Words): void {
    this.update({ note });
  }

  #isBounce(name: string): boolean {
    return this.#bounces.isBounce(name, this.#devices.pressedAt?.() ?? performance.now());
  }

  async #pressNow(move: string): Promise<void> {
    clearTimeout(this.#timer);
    const played = await this.#send(move);
    const isNews = !played.ok && !this.isAnnounced(played.problem);
    this.update({ problem: isNews ? played.problem : undefined });
    if (!played.ok) this.pause();
    this.#scheduleCall();
  }

  #send(move: string): Promise<Result<NightView>> {
    this.#inFlight.push(move);
    return this.#announcer.announce(move, () =>
      this.night.play(move).finally(() => this.#inFlight.shift()),
    );
  }

  #isCalling(): boolean {
    return this.#inFlight.some((move) => CALLING.includes(move));
  }

  #scheduleCall(): void {
    clearTimeout(this.#timer);
    const { running, seconds } = this.snapshot();
    if (!running || this.#isCalling()) return;
    this.#timer = setTimeout(() => {
      // A press that meets the timer's own ball must not bring a second one.
      this.#bounces.expect('call', performance.now());
      void this.#pressNow(nextMove(this.snapshot().view));
    }, 1000 * seconds);
  }

  #onChange(): void {
    const before = this.snapshot();
    const { view, notices } = this.night.snapshot();
    if (view === before.view && notices === before.notices) return;
    const claim = this.claims.rejudged(view);
    const problem = view === before.view ? before.problem : undefined;
    this.update({ view, host: view.host!, notices, claim, problem, note: undefined });

    this.jukebox.follow(view);
    const gained = stepsOf(view) - stepsOf(before.view);
    if (gained < 0) this.#devices.hush();
    const isOwn = this.#announcer.settle(gained) || this.#isCalling();
    // Another window's ball: that one has a voice and a timer of its own.
    if (gained > 0 && !isOwn) this.pause();
    if (gained !== 0 || view.status === 'ended')
      this.update({ isAskingToDraw: false, isPeeking: false });
    // Another window may end the game, and its claim must not come back in the next.
    if (view.status === 'ended' && before.view.status !== 'ended') this.claims.close();
    const known = needsOf(before);
    if (needsOf({ view, notices }).some((need) => !known.includes(need))) this.pause();
    if (view.series !== before.view.series) this.#keep();
  }

  #speak(utterances: readonly Utterance[]): void {
    if (utterances.length === 0) this.#devices.hush();
    else if (this.snapshot().voice)
      this.#devices.speak(utterances, (isHeard) => this.update({ isMute: !isHeard }));
  }

  #keep(): void {
    const { view, mode, seconds, voice, nicknames } = this.snapshot();
    this.#devices.keep?.({ series: view.series, mode, seconds, voice, nicknames });
  }
}
