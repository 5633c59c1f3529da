import type { IncomingMessage } from 'node:http';
import { openEvents, readEvents } from '../tests/streams.ts';

const LONGEST_WAIT_MS = 60_000;

/** Many listeners to one stream of events, each on a socket of its own. */
export class Audience {
  /** The events that listeners have been given in their turn. */
  heard = 0;
  /** The data of the last one. */
  data = '';
  readonly #streams: IncomingMessage[] = [];
  /** The last id that each listener has had. */
  readonly #ids: number[] = [];
  #onEvent: ((id: number) => void) | undefined;

  get size(): number {
    return this.#streams.length;
  }

  /** Adds a listener. */
  async add(address: string): Promise<void> {
    const stream = await openEvents(address);
    const listener = this.#streams.push(stream) - 1;
    this.#ids[listener] = 0;
    readEvents(stream, (id, data) => {
      if (id === this.#ids[listener]! + 1) this.heard++;
      this.#ids[listener] = id;
      this.data = data;
      this.#onEvent?.(id);
    });
  }

  /** Runs `send`, and gives the milliseconds from then until each listener had the event `id`. */
  async time(id: number, send: () => Promise<unknown>): Promise<number[]> {
    const times: number[] = [];
    let waiting = this.#ids.filter((last) => last < id).length;
    let timer: NodeJS.Timeout | undefined;
    const start = performance.now();
    const delivered = new Promise<void>((resolve, reject) => {
      const lose = (): void => reject(new Error(`${waiting} listeners never had event ${id}.`));
      timer = setTimeout(lose, LONGEST_WAIT_MS);
      if (waiting === 0) resolve();
      this.#onEvent = (arrived) => {
        if (arrived !== id) return;
        times.push(performance.now() - start);
        if (--waiting === 0) resolve();
      };
    });
    await Promise.all([delivered, send()]).finally(() => clearTimeout(timer));
    return times;
  }
}

/** Runs a job for each number below `count`, 20 at a time. */
export async function inCrowds(
  count: number,
  job: (index: number) => Promise<void>,
): Promise<void> {
  let next = 0;
  const work = async (): Promise<void> => {
    while (next < count) await job(next++);
  };
  await Promise.all(Array.from({ length: 20 }, work));
}
