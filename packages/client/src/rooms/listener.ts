import { integerBelow } from '@parlour/rng/integers';
import { freshSeed } from '@parlour/rng/seed';
import { openStream } from '@parlour/rng/stream';
import { createParser } from 'eventsource-parser';
import { fieldsOf } from '@parlour/engine';
import { HEARTBEAT_MS, SEAT_MOVED, type RoomEvent } from '@parlour/engine/internal/shared';
import { pathOf, send, type Access } from './api.ts';

/** Whether events are arriving. A room that is `gone` has expired; a `moved` seat is on another device. */
export type Connection = 'connecting' | 'live' | Ending;

type Ending = 'lost' | 'gone' | 'moved';

/** A connection that has missed two heartbeats is reported, since the network may never say so. */
const QUIET_MS = 2.5 * HEARTBEAT_MS;
/** It is replaced later, so that a server that is only busy does not get a whole hall at once. */
const DEAD_MS = 20_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

/** Keeps a room's event stream open. Each connection begins with the room as it is then. */
export class Listener {
  readonly #access: Access;
  readonly #onEvent: (event: RoomEvent) => void;
  readonly #onConnection: (connection: Connection) => void;
  /** Spreads out a hall's reconnections after a restart. */
  readonly #random = openStream(freshSeed(), 'retry');
  #attempt: AbortController | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #isRetrying = false;

  constructor(
    access: Access,
    onEvent: (event: RoomEvent) => void,
    onConnection: (connection: Connection) => void,
  ) {
    this.#access = access;
    this.#onEvent = onEvent;
    this.#onConnection = onConnection;
  }

  /** Connects now, dropping any connection that there is. Resolves when it has worked or failed. */
  connect(): Promise<void> {
    this.#failures = 0;
    return new Promise((settle) => void this.#open(settle).then(settle));
  }

  /** Cuts short the wait for the next try, since the server is known to be back. */
  hurry(): void {
    if (this.#isRetrying) void this.connect();
  }

  /** Treats the connection, if there is one, as lost. */
  drop(): void {
    this.#attempt?.abort();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#attempt?.abort();
    this.#attempt = undefined;
    this.#isRetrying = false;
  }

  async #open(onHeard?: () => void): Promise<void> {
    this.stop();
    const attempt = (this.#attempt = new AbortController());
    const ending = await this.#read(attempt, onHeard).catch(() => 'lost' as const);
    if (attempt !== this.#attempt) return;
    this.stop();
    if (ending === 'lost') this.#retry();
    this.#onConnection(ending);
  }

  async #read(attempt: AbortController, onHeard?: () => void): Promise<Ending> {
    const restartTimeout = (): void => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        this.#timer = setTimeout(() => attempt.abort(), DEAD_MS - QUIET_MS);
        this.#onConnection('lost');
      }, QUIET_MS);
    };
    restartTimeout();
    const response = await send(this.#access, pathOf(this.#access, '/events'), {
      signal: attempt.signal,
    });
    const { ok, body } = response;
    if (!ok || !body) return endingOf(response);
    let hasMoved = false;
    const parser = createParser({
      onEvent: ({ event, data }) => {
        if (event === SEAT_MOVED) hasMoved = true;
        else this.#onEvent(JSON.parse(data) as RoomEvent);
      },
    });
    const reader = body
      .pipeThrough(new TextDecoderStream(), { signal: attempt.signal })
      .getReader();
    for (;;) {
      const { done, value } = await reader.read();
      if (done || attempt.signal.aborted) return 'lost';
      restartTimeout();
      this.#failures = 0;
      parser.feed(value);
      if (hasMoved) return 'moved';
      this.#onConnection('live');
      onHeard?.();
    }
  }

  #retry(): void {
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#isRetrying = true;
    this.#timer = setTimeout(() => void this.#open(), wait / 2 + integerBelow(this.#random, wait));
  }
}

async function endingOf(refusal: Response): Promise<Ending> {
  if (refusal.status !== 401) return refusal.status === 404 ? 'gone' : 'lost';
  const { error } = fieldsOf(await refusal.json().catch(() => undefined));
  return fieldsOf(error).code === SEAT_MOVED ? 'moved' : 'gone';
}
