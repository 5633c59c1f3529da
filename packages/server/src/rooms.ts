import { fail, ok, type Result } from '@parlour/engine';
import { ROOM_GAME_NAMES, ROOM_GAMES } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { LRUCache } from 'lru-cache';
import { NEWER_ROOM } from './history.ts';
import { quietBefore } from './limits.ts';
import { firstRecord, rowsOf, type OpeningRequest } from './opening.ts';
import { Room, type RoomContext } from './room.ts';
import { codeFor, hashToken, tokenFor } from './tokens.ts';

/** An evicted room is replayed from the database when it is next wanted. */
const MOST_CACHED = 500;
/** Catches the moves whose announcement was lost, as when a process died just after storing one. */
const RESYNC_MS = 5000;
const SWEEP_MS = 3_600_000;

export class Rooms {
  readonly #context: RoomContext;
  readonly #cached = new LRUCache<string, Room>({ max: MOST_CACHED });
  /** The rooms that have listeners, which must stay the same objects. */
  readonly #followed = new Map<string, Room>();
  readonly #timers: NodeJS.Timeout[];

  constructor(context: RoomContext) {
    this.#context = context;
    context.database.connection.listen((code) => this.#resync(code));
    const sweep = (): void => void this.sweep().catch(retryLater);
    this.#timers = [
      setInterval(() => this.#resync(), RESYNC_MS).unref(),
      setInterval(sweep, SWEEP_MS).unref(),
    ];
    sweep();
  }

  /** Opens a room, and gives its code and its host's token. The same request with an id gives the same. */
  async create(request: OpeningRequest): Promise<Result<{ code: string; token: string }>> {
    const { database, limits, now } = this.#context;
    const openedAt = now().toISOString();
    const record = await firstRecord(request, limits, openedAt);
    if (!record.ok) return record;
    if (await this.#isFull()) {
      return fail('too-many', phrase('server.full', { most: limits.rooms }));
    }
    const token = tokenFor(JSON.stringify(request), request.id);
    const hash = hashToken(token);
    for (let attempt = 0; ; attempt++) {
      const code = codeFor(token, attempt);
      const head = { code, game: request.game, host_token_hash: hash, opened_at: openedAt };
      const isAdded = await database.addRoom(...rowsOf(head, record.value));
      if (isAdded || (await database.findRoom(code))?.host_token_hash === hash)
        return ok({ code, token });
    }
  }

  /** The room with a code, up to date, unless there is none or it has expired. */
  async find(code: string): Promise<Result<Room> | undefined> {
    const known = this.#known(code);
    return known ? this.#refresh(known) : this.#load(code);
  }

  /** The room with a code as this process last knew it, if it is surely still in use. */
  recall(code: string): Room | undefined {
    const room = this.#known(code);
    return room && !room.isNewer && room.movedAt >= this.#quietBefore() ? room : undefined;
  }

  /** Lets `listen` subscribe to a room, which is then kept in step with other processes. */
  follow<Value>(found: Room, listen: (room: Room) => Value): Value {
    const { code } = found;
    // The cache may have dropped the room since it was found, and another request loaded it again.
    const followed = this.#followed.get(code);
    if (followed) return listen(followed);
    const value = listen(found);
    this.#followed.set(code, found);
    this.#resync(code);
    return value;
  }

  sweep(): Promise<void> {
    const { database, limits } = this.#context;
    const expiring = ROOM_GAME_NAMES.filter((name) => !ROOM_GAMES[name].isKeptWhenQuiet);
    return database.deleteQuiet(this.#quietBefore(), expiring, limits.quietNights);
  }

  close(): Promise<void> {
    this.#timers.forEach(clearInterval);
    return this.#context.database.close();
  }

  /** Counting every room is far quicker than counting those in use, and nearly always settles it. */
  async #isFull(): Promise<boolean> {
    const { database, limits } = this.#context;
    if ((await database.countRooms()) < limits.rooms) return false;
    return (await database.countRooms(this.#quietBefore())) >= limits.rooms;
  }

  #known(code: string): Room | undefined {
    return this.#followed.get(code) ?? this.#cached.get(code);
  }

  async #load(code: string): Promise<Result<Room> | undefined> {
    const row = await this.#context.database.findRoom(code);
    if (!row) return undefined;
    if (!ROOM_GAME_NAMES.includes(row.game)) return NEWER_ROOM;
    const game = await ROOM_GAMES[row.game].load();
    await game.load?.(row.config);
    if (row.version > game.version) return NEWER_ROOM;
    // Another request may have loaded it in the meantime.
    const room = this.#known(code) ?? new Room(row, game, this.#context);
    this.#cached.set(code, room);
    return this.#refresh(room);
  }

  async #refresh(room: Room): Promise<Result<Room> | undefined> {
    await room.catchUp();
    if (!room.isNewer && !(await this.#hasExpired(room))) return ok(room);
    this.#cached.delete(room.code);
    this.#followed.delete(room.code);
    room.feed.end();
    return room.isNewer ? NEWER_ROOM : undefined;
  }

  /** A room that is kept when quiet lasts until some process deletes it. */
  async #hasExpired({ code, registration, movedAt }: Room): Promise<boolean> {
    if (movedAt >= this.#quietBefore()) return false;
    return !registration.isKeptWhenQuiet || !(await this.#context.database.findRoom(code));
  }

  #resync(code?: string): void {
    for (const key of code === undefined ? this.#followed.keys() : [code]) {
      const room = this.#followed.get(key);
      if (!room?.feed.hasListeners) this.#followed.delete(key);
      else Promise.all([this.#refresh(room), room.passes.tellWatchers()]).catch(retryLater);
    }
  }

  #quietBefore(): string {
    const { now, limits } = this.#context;
    return quietBefore(limits, now());
  }
}

/** Ignores a failure: background work runs again, and requests report a database that is down. */
function retryLater(): void {}
