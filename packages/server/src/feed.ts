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
const SHARING_MS = 250;
/** With more listeners than this, claims share events too. */
const CROWD = 100;
/** After a shared event, the pause is at least this many times as long as sending it took. */
const PAUSE_FACTOR = 8;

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
    this.#shareIn(SHARING_MS);
  }

  /** Sends the first of a burst now. Before a crowd, the rest share an event after each pause. */
  publishPaced(): void {
    if (this.#listeners.size > CROWD) this.#share();
    else this.publish();
  }

  end(): void {
    for (const listener of this.#listeners) listener.end();
  }

  #shareIn(ms: number): void {
    if (!this.hasListeners) return;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#share();
    }, ms).unref();
  }

  /** Publishes once the pause is over. However slow the machine, most of its time is left for moves. */
  #share(): void {
    const start = performance.now();
    if (start < this.#pausedUntil) return this.#shareIn(this.#pausedUntil - start);
    this.publish();
    const end = performance.now();
    this.#pausedUntil = end + Math.max(SHARING_MS, PAUSE_FACTOR * (end - start));
  }
}
