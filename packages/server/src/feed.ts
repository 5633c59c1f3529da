import { withView } from './bulk.ts';

/** An event as the bytes of a Server-Sent Event, made once for all who listen. */
export interface Frame {
  readonly seq: number;
  readonly bytes: Uint8Array;
}

export interface Subscriber {
  hear(frame: Frame): void;
  /** The room is gone. */
  end(): void;
}

/** Joins come in bursts of thousands, and each would be sent to all who have joined. */
const JOIN_DELAY_MS = 250;
/** With more listeners than this, claims share events too. */
const CROWD = 100;
/** The least time between shared events, for each listener. It is several times what sending takes. */
const PAUSE_MS_EACH = 0.1;

/** Hands a room's events to its listeners. Every event describes the whole view, so it replaces the last. */
export class Feed {
  readonly #listeners = new Set<Subscriber>();
  readonly #seq: () => number;
  readonly #view: () => string;
  #frame: Frame | undefined;
  #timer: NodeJS.Timeout | undefined;
  #pausedUntil = 0;

  /** `view` gives the audience's, in JSON. */
  constructor(seq: () => number, view: () => string) {
    this.#seq = seq;
    this.#view = view;
  }

  get hasListeners(): boolean {
    return this.#listeners.size > 0;
  }

  latest(): Frame {
    const seq = this.#seq();
    if (this.#frame?.seq === seq) return this.#frame;
    const bytes = Buffer.from(`id: ${seq}\ndata: ${withView({ seq }, this.#view())}\n\n`);
    return (this.#frame = { seq, bytes });
  }

  /** Gives `listener` each event, until the returned function is called. */
  subscribe(listener: Subscriber): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Sends the present event now. */
  publish(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const listener of this.#listeners) listener.hear(this.latest());
  }

  /** Sends it in a moment, unless something else does first. */
  publishSoon(): void {
    this.#publishIn(Math.max(JOIN_DELAY_MS, this.#pause));
  }

  /** Sends the first of a burst now. Before a crowd, the rest share an event after each pause. */
  publishPaced(): void {
    const wait = this.#listeners.size > CROWD ? this.#pausedUntil - performance.now() : 0;
    if (wait > 0) return this.#publishIn(wait);
    this.#publishAndPause();
  }

  end(): void {
    for (const listener of this.#listeners) listener.end();
  }

  get #pause(): number {
    return this.#listeners.size * PAUSE_MS_EACH;
  }

  #publishIn(ms: number): void {
    if (this.hasListeners) this.#timer ??= setTimeout(() => this.#publishAndPause(), ms).unref();
  }

  #publishAndPause(): void {
    this.publish();
    this.#pausedUntil = performance.now() + this.#pause;
  }
}
