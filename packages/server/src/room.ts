import { fail, formatRecord, ok, unwrap, type Result, type Seat } from '@parlour/engine';
import {
  parseName,
  ROOM_GAMES,
  type OpaqueGame,
  type RoomGame,
  type RoomView,
  type RoomReply,
} from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { splitBulk, withView } from './bulk.ts';
import type { Database } from './database/database.ts';
import type { MoveRow, RoomRow } from './database/schema.ts';
import { Feed } from './feed.ts';
import { History } from './history.ts';
import type { Limits } from './limits.ts';
import { Passes, type Holder } from './passes.ts';
import { Pictures } from './pictures.ts';
import { Position } from './position.ts';
import { Shares } from './shares.ts';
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

/** One room: who sits in it, what they see and what they ask of it. */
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
  readonly #history: History;
  readonly #shares: Shares;
  #movedAt: string;

  /** A room before its first move; {@link catchUp} brings the rest. */
  constructor(row: RoomRow, game: OpaqueGame<unknown, RoomView>, context: RoomContext) {
    this.#row = row;
    this.#game = game;
    this.registration = ROOM_GAMES[row.game];
    this.#context = context;
    this.#shares = new Shares(context.limits);
    this.passes = new Passes(row, context, (seat) => this.#takesPass(seat));
    this.pictures = new Pictures(row.code, context, () => this.picturesOf(0));
    this.#movedAt = row.opened_at ?? row.started_at;
    this.#config = unwrap(game.parseConfig(JSON.parse(row.config), row.version));
    const rules = { game, registration: this.registration, limits: context.limits };
    const state = game.start(this.#config, row.seed);
    this.#history = new History(Position.first(rules, state, Buffer.byteLength(row.config)), {
      code: row.code,
      version: game.version,
      passes: this.passes,
      context,
      onMove: (move) => this.#onMove(move),
    });
    this.feed = new Feed(
      () => this.#history.position.seq,
      () => splitBulk(this.#viewOf(), this.registration.bulky).view,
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
    return this.#history.isNewer;
  }

  /** Who has a token, if anyone ever did. A player who joined is known without a query. */
  async holderOf(token: string): Promise<Holder | undefined> {
    const known = this.recall(token);
    if (known?.hasJoined) return known;
    await this.passes.catchUp();
    return known ?? this.recall(token);
  }

  /** As {@link holderOf}, as far as this process has heard. */
  recall(token: string): Holder | undefined {
    const hash = hashToken(token);
    const seat = this.#joined.get(hash);
    return seat === undefined ? this.passes.holderOf(hash) : { seat, turn: 0, hasJoined: true };
  }

  /**
   * The room as a seat sees it, or else as the audience does, in JSON. A client that says which
   * bulky parts it `has` gets them apart from the view, and only those that it lacks.
   */
  describe(seat: Seat | undefined, origin: string | undefined, has?: readonly string[]): string {
    const { view, parts } = splitBulk(this.#viewOf(seat), has && this.registration.bulky);
    const bulk = [...parts].map(([id, part]) => [id, has!.includes(id) ? null : part] as const);
    const rest: Omit<RoomReply, 'view'> = {
      seq: this.#history.position.seq,
      game: this.#row.game,
      ...(seat !== undefined && { seat }),
      ...(bulk.length > 0 && { bulk: Object.fromEntries(bulk) }),
      ...(origin !== undefined && { origin }),
    };
    return withView(rest, view);
  }

  /** The ids of the host's own pictures in a seat's view, or else in the audience's. */
  picturesOf(seat?: Seat): string[] {
    return this.registration.pictures?.(this.#viewOf(seat)) ?? [];
  }

  /** Applies the moves that other processes have stored by now. */
  catchUp(): Promise<void> {
    return this.#history.catchUp();
  }

  /** Seats a new player, and gives their token. An id that has been used gives that seat's again. */
  async join({ name, id }: JoinRequest): Promise<Result<string>> {
    const token = tokenFor(this.#row.seed, id);
    const most = this.#context.limits.playersPerRoom;
    // Spaces around a name would fill the record. The game says what is wrong with a bad one.
    const tidy = parseName(name);
    const joined = await this.#history.commit({
      move: {
        text: `join ${tidy.ok ? tidy.value : name}`,
        move_id: null,
        token_hash: hashToken(token),
      },
      refusal: ({ counts }) =>
        counts.players < most ? undefined : fail('full', phrase('server.room-full', { most })),
    });
    return joined.ok ? ok(token) : joined;
  }

  /** Makes a move, and gives its place. An id that its holder has used gives that move's place. */
  play(holder: Holder, { id, move, after, seen = Infinity }: MoveRequest): Promise<Result<number>> {
    // A seat's next holder may count its moves from 1 again. No client's id holds a tab.
    const move_id = holder.turn === 0 ? id : `${holder.turn}\t${id}`;
    return this.#history.commit({
      holder,
      move: { text: move, move_id, token_hash: null },
      refusal: (position) =>
        seen < position.counts.movedOnAt || (after !== undefined && after !== position.progress)
          ? fail('stale', phrase('server.stale'))
          : this.#shares.check(holder.seat, position),
    });
  }

  /** The whole game as a file, once it is over: until then its record is a secret. */
  async export(): Promise<Result<string>> {
    const game = this.#game;
    if (!game.isOver(this.#history.position.state))
      return fail('game-open', phrase('server.record-secret'));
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

  #viewOf(seat?: Seat): RoomView {
    const { position } = this.#history;
    return seat === undefined ? position.audience : this.#game.view(position.state, seat);
  }

  #takesPass(seat: Seat): boolean {
    return seat === 0 || !!this.registration.takesPass?.(this.#viewOf(0), seat);
  }

  #onMove({ seat, text, token_hash, made_at }: MoveRow): void {
    this.#movedAt = made_at;
    if (token_hash !== null) {
      this.#joined.set(token_hash, seat);
      this.feed.publishSoon();
    } else if (seat > 0 && seat <= this.#joined.size) {
      this.#shares.count(seat, text);
      this.feed.publishPaced();
    } else this.feed.publish();
  }
}
