import { fail, formatRecord, ok, playMove, unwrap, type Result, type Seat } from '@parlour/engine';
import {
  ROOM_GAMES,
  type OpaqueGame,
  type RoomGame,
  type RoomView,
  type Failure,
  type RoomReply,
} from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import pLimit from 'p-limit';
import { splitBulk } from './bulk.ts';
import type { Database } from './database/database.ts';
import type { MoveRow, RoomRow } from './database/schema.ts';
import { Feed } from './feed.ts';
import type { Limits } from './limits.ts';
import { Passes, type Holder } from './passes.ts';
import { Pictures } from './pictures.ts';
import { hashToken, tokenFor } from './tokens.ts';

interface JoinRequest {
  readonly name: string;
  readonly id?: string | undefined;
}

interface MoveRequest {
  readonly id: string;
  readonly move: string;
  /** The game's `progress` as the client last saw it. */
  readonly after?: number | undefined;
  /** The `seq` that the client last saw. */
  readonly seen?: number | undefined;
}

export interface RoomContext {
  readonly database: Database;
  readonly limits: Limits;
  readonly now: () => Date;
}

/** Why this server does not play a room whose game, settings or moves it does not know. */
export const NEWER_ROOM: Failure = fail('newer', phrase('server.newer-room'));

type Draft = Pick<MoveRow, 'seat' | 'turn' | 'text' | 'move_id' | 'token_hash'>;

/**
 * One room's state, kept up to date by applying only the moves that are newer than it. A move is
 * stored first, and only then applied, sent to listeners and acknowledged.
 */
export class Room {
  readonly feed: Feed;
  readonly passes: Passes;
  readonly pictures: Pictures;
  readonly registration: RoomGame;
  readonly #row: RoomRow;
  readonly #game: OpaqueGame<unknown, RoomView>;
  readonly #config: unknown;
  readonly #context: RoomContext;
  /** The seats that were taken by a join, which never change hands, by their tokens' hashes. */
  readonly #joined = new Map<string, Seat>();
  readonly #queue = pLimit(1);
  #state: unknown;
  #seq = 0;
  /** The `seq` of the last move that its game says `movesOn`. */
  #movedOnAt = 0;
  #characters = 0;
  #bulkBytes: number;
  #movedAt: string;
  #isNewer = false;
  #lastRead: Promise<unknown> = Promise.resolve();
  #nextRead: Promise<void> | undefined;

  /** A room before its first move; {@link catchUp} brings the rest. */
  constructor(row: RoomRow, game: OpaqueGame<unknown, RoomView>, context: RoomContext) {
    this.#row = row;
    this.#game = game;
    this.registration = ROOM_GAMES[row.game];
    this.#context = context;
    this.passes = new Passes(row, context, (seat) => this.#takesPass(seat));
    this.pictures = new Pictures(row.code, context, () => this.picturesOf(0));
    this.#movedAt = row.opened_at ?? row.started_at;
    this.#bulkBytes = Buffer.byteLength(row.config);
    this.#config = unwrap(game.parseConfig(JSON.parse(row.config), row.version));
    this.#state = game.start(this.#config, row.seed);
    this.feed = new Feed(
      () => this.#seq,
      () => splitBulk(game.view(this.#state, 'audience'), this.registration.bulky).view,
    );
  }

  get code(): string {
    return this.#row.code;
  }

  get movedAt(): string {
    return this.#movedAt;
  }

  /** Whether another process has made a move under a version that this one does not know. */
  get isNewer(): boolean {
    return this.#isNewer;
  }

  /** Who has a token, if anyone ever did. A player who joined is known without a query. */
  async holderOf(token: string): Promise<Holder | undefined> {
    const hash = hashToken(token);
    const seat = this.#joined.get(hash);
    return seat === undefined ? this.passes.holderOf(hash) : { seat, turn: 0, hasJoined: true };
  }

  /**
   * The room as a seat sees it, or else as the audience does. A client that says which bulky parts
   * it `has` gets them apart from the view, and only those that it lacks.
   */
  describe(seat?: Seat, has?: readonly string[]): RoomReply {
    const whole = this.#game.view(this.#state, seat ?? 'audience');
    const { view, parts } = splitBulk(whole, has && this.registration.bulky);
    const bulk = [...parts].map(([id, part]) => [id, has!.includes(id) ? null : part] as const);
    return {
      seq: this.#seq,
      view,
      game: this.#row.game,
      ...(seat !== undefined && { seat }),
      ...(bulk.length > 0 && { bulk: Object.fromEntries(bulk) }),
    };
  }

  /** The ids of the host's own pictures in a seat's view, or else in the audience's. */
  picturesOf(seat?: Seat): string[] {
    return this.registration.pictures?.(this.#game.view(this.#state, seat ?? 'audience')) ?? [];
  }

  /**
   * Applies the moves that other processes have stored by now. All who ask during one read share
   * the next, or a hall that reconnects after a restart would read the whole history once a phone.
   */
  catchUp(): Promise<void> {
    if (!this.#nextRead) {
      this.#nextRead = this.#lastRead.then(() => this.#read());
      this.#lastRead = this.#nextRead.catch(() => undefined);
    }
    return this.#nextRead;
  }

  /** Seats a new player, and gives their token. An id that has been used gives that seat's again. */
  async join({ name, id }: JoinRequest): Promise<Result<string>> {
    const token = tokenFor(this.#row.seed, id);
    const hash = hashToken(token);
    const { playersPerRoom } = this.#context.limits;
    const joined = await this.#commit(
      () => (this.#joined.has(hash) ? this.#seq : undefined),
      () => {
        const seat = this.#joined.size + 1;
        if (seat <= playersPerRoom)
          return ok({ seat, turn: 0, text: `join ${name}`, move_id: null, token_hash: hash });
        return fail('full', phrase('server.room-full', { most: playersPerRoom }));
      },
    );
    return joined.ok ? ok(token) : joined;
  }

  /** Makes a move, and gives its place. An id that its holder has used gives that move's place. */
  play(
    holder: Holder,
    { id: own, move, after, seen = Infinity }: MoveRequest,
  ): Promise<Result<number>> {
    const { seat, turn } = holder;
    // A seat's next holder may count its moves from 1 again. No client's id holds a tab.
    const id = turn === 0 ? own : `${turn}\t${own}`;
    return this.#commit(
      async () => {
        // The seat may have changed hands while the request's body was on its way.
        if (!holder.hasJoined) await this.passes.catchUp();
        return this.#context.database.findMove(this.code, seat, id);
      },
      () => {
        const held = this.passes.check(holder);
        if (!held.ok) return held;
        if (seen < this.#movedOnAt || (after !== undefined && after !== this.#progress()))
          return fail('stale', phrase('server.stale'));
        return ok({ seat, turn, text: move, move_id: id, token_hash: null });
      },
    );
  }

  /** The whole game as a file, once it is over: until then its record is a secret. */
  async export(): Promise<Result<string>> {
    const game = this.#game;
    if (!game.isOver(this.#state)) return fail('game-open', phrase('server.record-secret'));
    const { record_id: id, seed, started_at: startedAt } = this.#row;
    const rows = await this.#context.database.movesAfter(this.code, 0);
    const moves = rows.map(({ seat: by, text, version }) =>
      version < game.version ? { by, text, version } : { by, text },
    );
    const record = {
      version: game.version,
      id,
      game: game.id,
      config: this.#config,
      seed,
      startedAt,
      moves,
    };
    return ok((await this.registration.export?.(record)) ?? formatRecord(record));
  }

  #takesPass(seat: Seat): boolean {
    return seat === 0 || !!this.registration.takesPass?.(this.#game.view(this.#state, 0), seat);
  }

  #progress(): number {
    return this.registration.progress?.(this.#game.view(this.#state, 'audience')) ?? this.#seq;
  }

  async #read(): Promise<void> {
    this.#nextRead = undefined;
    const game = this.#game;
    for (const row of await this.#context.database.movesAfter(this.code, this.#seq)) {
      if (row.seq <= this.#seq) continue;
      this.#isNewer = row.version > game.version;
      if (this.#isNewer) return;
      this.#advance(row, unwrap(playMove(game, this.#state, row.text, row.seat, row.version)));
    }
  }

  /**
   * Stores a move, unless `findEarlier` gives a place by which it was already made. It takes its
   * turn in this process, and tries again whenever another process got there first.
   */
  #commit(
    findEarlier: () => Promise<number | undefined> | number | undefined,
    draft: () => Result<Draft>,
  ): Promise<Result<number>> {
    return this.#queue(async () => {
      for (;;) {
        await this.catchUp();
        if (this.#isNewer) return NEWER_ROOM;
        const seq = this.#seq;
        const earlier = await findEarlier();
        if (earlier !== undefined) return ok(earlier);
        // A move that arrived during the lookup may be this very one.
        if (seq !== this.#seq) continue;
        const stored = await this.#store(draft());
        if (stored) return stored;
      }
    });
  }

  async #store(draft: Result<Draft>): Promise<Result<number> | undefined> {
    if (!draft.ok) return draft;
    const { database, limits, now } = this.#context;
    const game = this.#game;
    const { seat, text } = draft.value;
    const next = playMove(game, this.#state, text, seat);
    if (!next.ok) return next;
    const { characters, bulkBytes } = this.#sizeWith(seat, text);
    // Decks have a limit of their own, so that planning can never use up the room for calling.
    if (bulkBytes > this.#bulkBytes && bulkBytes > limits.bulkBytesPerRoom)
      return fail('full', phrase('server.decks-full', { size: limits.bulkBytesPerRoom / 2 ** 20 }));
    const isFull = this.#seq >= limits.movesPerRoom || characters > limits.recordCharacters;
    if (isFull && !game.isOver(next.value)) {
      return fail('full', phrase('server.moves-full'));
    }
    const row = {
      ...draft.value,
      room: this.code,
      seq: this.#seq + 1,
      version: game.version,
      made_at: now().toISOString(),
    };
    if (!(await database.addMove(row))) return undefined;
    if (row.seq > this.#seq) this.#advance(row, next.value);
    return ok(row.seq);
  }

  /** How large the record would be with one more move. */
  #sizeWith(seat: Seat, text: string): { characters: number; bulkBytes: number } {
    const { bulky } = this.registration;
    const isBulky = seat === 0 && bulky !== undefined && text.includes(`"${bulky}"`);
    return {
      characters: this.#characters + (isBulky ? 0 : text.length),
      bulkBytes: this.#bulkBytes + (isBulky ? Buffer.byteLength(text) : 0),
    };
  }

  #advance({ seq, seat, text, token_hash, made_at }: MoveRow, state: unknown): void {
    this.#state = state;
    this.#seq = seq;
    if (this.registration.movesOn?.(text)) this.#movedOnAt = seq;
    ({ characters: this.#characters, bulkBytes: this.#bulkBytes } = this.#sizeWith(seat, text));
    this.#movedAt = made_at;
    if (token_hash === null) return this.feed.publish();
    this.#joined.set(token_hash, seat);
    this.feed.publishSoon();
  }
}
