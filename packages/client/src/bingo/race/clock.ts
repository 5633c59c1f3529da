import type { Result, Session } from '@parlour/engine';
import {
  BEATS_PER_BALL,
  secondsPerBall,
  type RaceConfig,
  type RaceView,
} from '@parlour/engine/internal/bingo';
import { Observable } from '@parlour/engine/internal/shared';

export type RaceSession = Session<RaceConfig, RaceView>;

/** In `shout` a rival has just called, and the controls stay to take the presses on their way. */
export type RacePhase = 'ready' | 'running' | 'paused' | 'shout' | 'over';

const SHOUT_MS = 1500;

/** A press for the next ball this soon after one came by itself was meant for that one. */
const CROSSING_MS = 600;

/** Turns time into a race's beats. A race that is opened again waits until it is told to go. */
export class RaceClock extends Observable<{ readonly phase: RacePhase }> {
  readonly #session: RaceSession;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #ownMoves = 0;
  #ballCameAt = -Infinity;

  constructor(session: RaceSession) {
    super({ phase: phaseAtRest(session) });
    this.#session = session;
  }

  /** Keeps up with the race until the returned function is called, which pauses it. */
  attach(): () => void {
    let { record } = this.#session.snapshot();
    const unsubscribe = this.#session.subscribe(() => {
      const before = record;
      ({ record } = this.#session.snapshot());
      // Two windows that both kept time would run the race at twice its pace.
      if (record !== before && this.#ownMoves === 0) this.pause();
    });
    this.pause();
    return () => {
      unsubscribe();
      this.pause();
    };
  }

  /** Starts or resumes the race. */
  readonly go = async (): Promise<void> => {
    const { phase } = this.snapshot();
    if (phase === 'paused') this.#enter('running');
    else if (phase === 'ready') await this.play('beat');
  };

  readonly pause = (): void => this.#enter(phaseAtRest(this.#session));

  /** Brings the next ball without waiting for it. */
  readonly hurry = async (): Promise<void> => {
    if (Date.now() - this.#ballCameAt >= CROSSING_MS) await this.play('next');
  };

  /** Any move resumes a paused race, so that nobody marks with the clock stopped. */
  readonly play = async (move: string): Promise<Result<RaceView>> => {
    const { phase } = this.snapshot();
    const before = this.#session.snapshot().view;
    if (phase === 'paused' || (phase === 'ready' && move === 'beat')) this.#enter('running');
    this.#ownMoves++;
    const played = await this.#session.play(move).finally(() => this.#ownMoves--);
    const { view } = this.#session.snapshot();
    if (this.snapshot().phase === 'shout') return played;
    if (this.snapshot().phase !== 'running') this.pause();
    else if (view.result) this.#enter(view.result.winner === 'player' ? 'over' : 'shout');
    else if (!played.ok && played.problem.code === 'moved-on') this.pause();
    else if (view.beat !== before.beat) this.#enter('running');
    return played;
  };

  /** Entering `running` starts a whole beat. */
  #enter(phase: RacePhase): void {
    clearTimeout(this.#timer);
    const seconds = secondsPerBall(this.#session.snapshot().record.config);
    if (phase === 'shout') this.#timer = setTimeout(this.pause, SHOUT_MS);
    if (phase === 'running' && seconds !== undefined) {
      this.#timer = setTimeout(() => this.#beat(), (1000 * seconds) / BEATS_PER_BALL);
    }
    if (phase !== this.snapshot().phase) this.update({ phase });
  }

  #beat(): void {
    if (this.#session.snapshot().view.beatsLeft === 1) this.#ballCameAt = Date.now();
    void this.play('beat');
  }
}

function phaseAtRest(session: RaceSession): RacePhase {
  const { over, view } = session.snapshot();
  if (over) return 'over';
  return view.beat === 0 ? 'ready' : 'paused';
}
