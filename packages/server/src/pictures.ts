import { createHash } from 'node:crypto';
import { fail, ok, type Result } from '@parlour/engine';
import { phrase } from '@parlour/messages';
import pLimit from 'p-limit';
import { quietBefore } from './limits.ts';
import type { RoomContext } from './room.ts';

/** What a browser draws and never runs. A picture's id ends as its kind is named here. */
const KINDS = [
  { ending: '.jpg', type: 'image/jpeg', start: Buffer.from('ffd8ff', 'hex') },
  { ending: '.png', type: 'image/png', start: Buffer.from('89504e470d0a1a0a', 'hex') },
];

const HASH_DIGITS = 32;
const MEGABYTE = 2 ** 20;

export interface Picture {
  readonly type: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** The pictures that a room's host has sent for its game, which names each by a hash of its bytes. */
export class Pictures {
  readonly #code: string;
  readonly #context: RoomContext;
  readonly #named: () => readonly string[];
  /** Pictures that arrived together would each be measured against the same free space. */
  readonly #queue = pLimit(1);

  /** `named` gives the ids of all that the game has, had or plans to have. */
  constructor(code: string, context: RoomContext, named: () => readonly string[]) {
    this.#code = code;
    this.#context = context;
    this.#named = named;
  }

  /** Those of `ids` that have not been sent. */
  async missing(ids: readonly string[]): Promise<string[]> {
    const stored = new Set(await this.#context.database.listPictures(this.#code));
    return ids.filter((id) => !stored.has(id));
  }

  async find(id: string): Promise<Picture | undefined> {
    const kind = /^\w+\.\w+$/.test(id) && KINDS.find(({ ending }) => id.endsWith(ending));
    const bytes = kind && (await this.#context.database.findPicture(this.#code, id));
    return bytes ? { type: kind.type, bytes } : undefined;
  }

  /** Stores what `read` gives, which is not asked for unless the game names the id. */
  async add(id: string, read: () => Promise<Buffer>): Promise<Result<unknown>> {
    if (!this.#named().includes(id)) return fail('bad-picture', phrase('server.picture.not-named'));
    const bytes = await read();
    const kind = KINDS.find(({ start }) => start.equals(bytes.subarray(0, start.length)));
    if (!kind) return fail('bad-picture', phrase('server.picture.wrong-kind'));
    const hash = createHash('sha256').update(bytes).digest('hex').slice(0, HASH_DIGITS);
    if (id !== hash + kind.ending) return fail('bad-picture', phrase('server.picture.other-bytes'));
    return this.#queue(() => this.#store(id, bytes));
  }

  /** Space is taken back only when it is needed, since a host may plan a deck again, or return. */
  async #store(id: string, bytes: Buffer): Promise<Result<unknown>> {
    const { database, limits, now } = this.#context;
    const room = this.#code;
    const stored = await database.listPictures(room);
    if (stored.includes(id)) return ok(id);
    const fits = async (most: number, code?: string): Promise<boolean> =>
      (await database.measurePictures(code)) + bytes.length <= most;

    if (!(await fits(limits.pictureBytesPerRoom, room))) {
      const named = new Set(this.#named());
      for (const other of stored) if (!named.has(other)) await database.deletePicture(room, other);
      const size = limits.pictureBytesPerRoom / MEGABYTE;
      if (!(await fits(limits.pictureBytesPerRoom, room)))
        return fail('full', phrase('server.picture.room-full', { size }));
    }
    if (!(await fits(limits.pictureBytesPerServer))) {
      await database.deleteQuietPictures(quietBefore(limits, now()), room);
      const size = limits.pictureBytesPerServer / MEGABYTE;
      if (!(await fits(limits.pictureBytesPerServer)))
        return fail('full', phrase('server.picture.server-full', { size }));
    }
    await database.addPicture({ room, id, size: bytes.length, bytes });
    return ok(id);
  }
}
