import type { RoomEvent } from '@parlour/engine/internal/shared';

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

/** Hands a room's events to its listeners. Every event describes the whole view, so it replaces the last. */
export class Feed {
  readonly #listeners = new Set<Subscriber>();
  readonly #seq: () => number;
  readonly #view: () => unknown;
  #frame: Frame | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(seq: () => number, view: () => unknown) {
    this.#seq = seq;
    this.#view = view;
  }

  get hasListeners(): boolean {
    return this.#listeners.size > 0;
  }

  latest(): Frame {
    const seq = this.#seq();
    if (this.#frame?.seq === seq) return this.#frame;
    const event: RoomEvent = { seq, view: this.#view() };
    const bytes = new TextEncoder().encode(`id: ${seq}\ndata: ${JSON.stringify(event)}\n\n`);
    return (this.#frame = { seq, bytes });
  }

  /** Gives `listener` each event, until the returned function is called. */
  subscribe(listener: Subscriber): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  publish(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const listener of this.#listeners) listener.hear(this.latest());
  }

  /** Sends it in a moment, unless something else does first. */
  publishSoon(): void {
    if (this.hasListeners) this.#timer ??= setTimeout(() => this.publish(), JOIN_DELAY_MS).unref();
  }

  end(): void {
    for (const listener of this.#listeners) listener.end();
  }
}
