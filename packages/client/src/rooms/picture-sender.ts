import type { Problem } from '@parlour/engine';
import { Observable, problemOf } from '@parlour/engine/internal/shared';
import { phrase, type Phrase } from '@parlour/messages';
import { ask, pathOf, withRetries } from './api.ts';
import type { RoomClient } from './room-client.ts';

interface Sending {
  /** How many pictures the server lacked, and how many of those have yet to be tried. */
  readonly lacked: number;
  readonly left: number;
  /** How many guests will not get, and why the first of those. */
  readonly failed: number;
  readonly cause: Problem | undefined;
}

/** A picture's bytes, if this device has them. */
type Load = (id: string) => Promise<Blob | undefined>;

const NOTHING: Sending = { lacked: 0, left: 0, failed: 0, cause: undefined };
const ABSENT = problemOf('not-here', phrase('screen.room.pictures.not-here'));

/** The refusals that are about one picture. After any other, the rest would be refused too. */
const OWN_FAULTS = [ABSENT.code, 'bad-picture', 'body-too-large'];

/**
 * Gives a room the pictures that its game names and its server lacks, from the host's device. It
 * asks the server what is missing, so it takes up wherever a reload or another device left off.
 */
export class PictureSender extends Observable<Sending> {
  readonly #room: RoomClient;
  readonly #load: Load;
  #round = new AbortController();

  constructor(room: RoomClient, load: Load) {
    super(NOTHING);
    this.#room = room;
    this.#load = load;
  }

  /** Sends now, and whenever the game names a new picture, until the returned function is called. */
  start(): () => void {
    let named = new Set<string>();
    const look = (): void => {
      const ids = this.#room.pictures;
      const hasChanged = ids.length !== named.size || ids.some((id) => !named.has(id));
      named = new Set(ids);
      if (hasChanged) void this.send();
    };
    const unsubscribe = this.#room.subscribe(look);
    look();
    return () => {
      unsubscribe();
      this.#round.abort();
    };
  }

  /** Tries each missing picture once, for however long the server is away. The game in play goes first. */
  async send(): Promise<void> {
    this.#round.abort();
    const { signal } = (this.#round = new AbortController());
    const access = { ...this.#room.access, patienceMs: Infinity };
    const request = <Reply>(part: string, file?: Blob): ReturnType<typeof ask<Reply>> =>
      withRetries(access, () => ask<Reply>(access, pathOf(access, part), file, signal), signal);

    const listed = await request<{ missing: string[] }>('/pictures');
    if (signal.aborted) return;
    // The server may be anyone's, and is given nothing but what the game names: never a song.
    const named = this.#room.pictures;
    if (!listed.ok) return this.update({ ...NOTHING, failed: named.length, cause: listed.problem });
    const missing = named.filter((id) => listed.value.missing.includes(id));
    this.update({ ...NOTHING, lacked: missing.length, left: missing.length });
    for (const id of missing) {
      const file = await this.#load(id).catch(() => undefined);
      const sent = file && (await request(`/pictures/${id}`, file));
      if (signal.aborted) return;
      const problem = sent ? (sent.ok ? undefined : sent.problem) : ABSENT;
      const { left, failed, cause = problem } = this.snapshot();
      if (problem && !OWN_FAULTS.includes(problem.code))
        return this.update({ left: 0, failed: failed + left, cause: problem });
      this.update({ left: left - 1, failed: failed + (problem ? 1 : 0), cause });
    }
  }
}

/** What to tell the host of pictures that are on their way, or will not arrive. */
export function describeSending({ lacked, left, failed, cause }: Sending): Phrase | undefined {
  if (left > 0)
    return phrase('screen.room.pictures.sending', { done: lacked - left, count: lacked });
  return cause && phrase('screen.room.pictures.failed', { count: failed, cause });
}
