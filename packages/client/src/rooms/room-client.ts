import { fail, ok, type Problem, type Result } from '@parlour/engine';
import {
  describeMoved,
  Observable,
  problemOf,
  ROOM_GAME_NAMES,
  ROOM_GAMES,
  SEAT_MOVED,
  type RoomEvent,
  type RoomGame,
  type RoomGameName,
  type RoomReply,
  type RoomView,
  type ViewOf,
} from '@parlour/engine/internal/shared';
import { list, phrase, type Phrase, type Words } from '@parlour/messages';
import pLimit from 'p-limit';
import type { GameClient, GameSnapshot } from '../game-client.ts';
import { ask, pathOf, postMove, UNREACHABLE, withRetries, type Access } from './api.ts';
import { Bulk } from './bulk.ts';
import { joinLink } from './links.ts';
import { Listener, type Connection } from './listener.ts';
import { Outbox } from './outbox.ts';
import { nameOfPress } from './presses.ts';

export interface RoomSnapshot<View> extends RoomReply<View>, GameSnapshot<View> {
  readonly connection: Connection;
  /** This seat's moves that the server has yet to answer, oldest first. */
  readonly waiting: readonly string[];
}

/** A server that takes longer than this is said to be keeping people waiting. */
export const LATE_MS = 1200;

const NOTICES: Partial<Record<Connection, Problem>> = {
  lost: problemOf('connection-lost', phrase('screen.room.connection-lost')),
  gone: problemOf('room-gone', phrase('screen.room.gone')),
};

/** A game on a server, as the seat of a token sees it, or else as the audience does. */
export class RoomClient<View extends RoomView = RoomView>
  extends Observable<RoomSnapshot<View>>
  implements GameClient<View>
{
  readonly game: RoomGameName;
  readonly access: Access;
  readonly #registration: RoomGame;
  readonly #listener: Listener;
  readonly #bulk: Bulk;
  readonly #outbox = new Outbox(
    (move, cancelled) => this.#send(move, cancelled),
    (move) => nameOfPress(move, this.snapshot().view),
  );
  readonly #fetches = pLimit(1);
  #nextFetch: Promise<Result<View>> | undefined;
  #wanted = 0;
  #connection: Connection = 'connecting';
  #lateRequests = 0;

  private constructor(access: Access, reply: RoomReply<View>, bulk: Bulk) {
    const over = reply.view.closed;
    super({ ...bulk.take(reply), over, connection: 'connecting', waiting: [], notices: [] });
    this.game = reply.game;
    this.access = access;
    this.#bulk = bulk;
    this.#registration = ROOM_GAMES[reply.game];
    this.#listener = new Listener(
      access,
      (event) => this.#onEvent(event as RoomEvent<View>),
      (connection) => this.#onConnection(connection),
    );
    this.#outbox.subscribe(() => this.#showDelivery());
    this.#showDelivery();
  }

  /** Looks at a room. Events start to arrive after {@link connect}. */
  static async open(access: Access): Promise<Result<RoomClient>> {
    const bulk = new Bulk();
    const reply = await ask<RoomReply<RoomView>>(access, pathOf(access, bulk.query));
    if (!reply.ok) return reply;
    if (ROOM_GAME_NAMES.includes(reply.value?.game))
      return ok(new RoomClient(access, reply.value, bulk));
    return fail('newer', phrase('screen.room.unknown-game'));
  }

  get link(): string {
    return joinLink(this.snapshot().origin ?? this.access.origin, this.access.code);
  }

  get title(): Words {
    const { view, seat } = this.snapshot();
    return this.#registration.title(view, seat);
  }

  /** What people typed that tells this room from others, if its game's title is made from that. */
  get name(): string | undefined {
    const { view, seat } = this.snapshot();
    return this.#registration.name?.(view, seat);
  }

  get hasFreeSeat(): boolean {
    return this.#registration.hasFreeSeat(this.snapshot().view);
  }

  /** The media ids of the host's own pictures in this view. */
  get pictures(): string[] {
    return this.#registration.pictures?.(this.snapshot().view) ?? [];
  }

  /** Whether the host has taken this seat out of play. */
  get isRemoved(): boolean {
    return this.#registration.isRemoved?.(this.snapshot().view) ?? false;
  }

  /** Whether a pass has given this seat to another device. A notice says so. */
  get hasMoved(): boolean {
    return this.#connection === 'moved';
  }

  /** Whether this device has lost its seat, to another device or by the host's choice. */
  get isUnseated(): boolean {
    return this.hasMoved || this.isRemoved;
  }

  /** The move, if one is due, by which this seat says that its pass was used. */
  get arrival(): string | undefined {
    return this.#registration.arrival?.(this.snapshot().view);
  }

  /** Whether nothing more will happen here for this seat or watcher. */
  get isFinished(): boolean {
    const { over, connection } = this.snapshot();
    return over || connection === 'gone' || this.isUnseated;
  }

  isGame<Name extends RoomGameName>(game: Name): this is RoomClient<ViewOf<Name>> {
    return this.game === game;
  }

  readonly play = async (move: string): Promise<Result<View>> => {
    const answer = await this.#outbox.play(move);
    return answer.ok ? ok(this.snapshot().view) : answer;
  };

  readonly refresh = (): Promise<Result<View>> => this.#fetchUpTo(Infinity);

  /** Starts listening, or starts afresh: call it when a device wakes or comes back online. */
  connect(): void {
    if (!this.hasMoved) void this.#timed(this.#listener.connect());
  }

  disconnect(): void {
    this.#listener.stop();
  }

  /** Gives up the moves that are waiting. A notice names them until it is dismissed. */
  cancelWaiting(): void {
    this.#outbox.cancel();
  }

  dismissNotices(): void {
    this.#outbox.dismissLost();
  }

  async #send(move: string, cancelled: AbortSignal): Promise<Result<unknown>> {
    const { view, seat, seq } = this.snapshot();
    const sendsAfter = seat !== undefined && this.#registration.sendsAfter?.(move, seat);
    const after = sendsAfter ? (this.#registration.progress?.(view) ?? seq) : undefined;
    const seen = this.#registration.movesOn?.(move) ? seq : undefined;
    const reply = await this.#timed(postMove(this.access, move, { after, seen }, cancelled));
    if (reply.ok || reply.problem.code !== UNREACHABLE) this.#listener.hurry();
    // A move waits until it shows, or the next would be made on a view without it, and be stale.
    if (reply.ok) await withRetries(this.access, () => this.#fetchUpTo(reply.value.seq), cancelled);
    else if (reply.problem.code === 'stale') await this.refresh();
    return reply;
  }

  #onConnection(connection: Connection): void {
    this.#connection = connection;
    if (this.hasMoved) this.#listener.stop();
    this.#showDelivery();
  }

  /** An event holds the audience's view, so a seat may have to ask for its own, and anyone for a new deck. */
  #onEvent({ seq, view: sent }: RoomEvent<View>): void {
    const { seat, view: before, seq: shown } = this.snapshot();
    if (seq <= shown) return;
    const audience = this.#bulk.restore(sent);
    const view =
      audience && seat !== undefined
        ? this.#registration.viewFromEvent?.(before, audience, seq === shown + 1)
        : audience;
    if (view) this.#show({ seq, view: view as View });
    else void this.#fetchUpTo(seq);
  }

  /** All who ask during one request share the next. */
  #fetchUpTo(seq: number): Promise<Result<View>> {
    this.#wanted = Math.max(this.#wanted, seq);
    return (this.#nextFetch ??= this.#fetches(() => this.#fetch()));
  }

  async #fetch(): Promise<Result<View>> {
    const wanted = this.#wanted;
    this.#wanted = 0;
    this.#nextFetch = undefined;
    if (wanted <= this.snapshot().seq) return ok(this.snapshot().view);
    const path = pathOf(this.access, this.#bulk.query);
    const reply = await this.#timed(ask<RoomReply<View>>(this.access, path));
    // A new connection begins with an event, which starts another fetch.
    if (!reply.ok) this.#listener.drop();
    else if (reply.value.seq > this.snapshot().seq) this.#show(this.#bulk.take(reply.value));
    return reply.ok ? ok(this.snapshot().view) : reply;
  }

  /** A server that hangs keeps its stream open, so only a late answer shows it. */
  async #timed<Reply extends Result<unknown> | void>(request: Promise<Reply>): Promise<Reply> {
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      this.#lateRequests++;
      this.#showDelivery();
    }, LATE_MS);
    const reply = await request;
    clearTimeout(timer);
    if (isLate) this.#lateRequests--;
    const hasMoved = reply && !reply.ok && reply.problem.code === SEAT_MOVED;
    this.#onConnection(hasMoved ? 'moved' : this.#connection);
    return reply;
  }

  #showDelivery(): void {
    const connection = this.#connection;
    const { waiting, lost } = this.#outbox.snapshot();

    const shown = this.snapshot();
    // The stream may be back before the presses have landed.
    const wasHeldUp = connection === 'lost' || shown.notices.some(({ code }) => code === 'waiting');
    const isHeldUp =
      (wasHeldUp && waiting.length > 0) || (connection !== 'lost' && this.#lateRequests > 0);
    const notices = [
      this.hasMoved ? problemOf(SEAT_MOVED, describeMoved(shown.seat)) : NOTICES[connection],
      this.#registration.notice?.(shown.view),
      isHeldUp &&
        problemOf('waiting', describeWait(waiting.map((move) => nameOfPress(move, shown.view)))),
      lost.length > 0 && problemOf('lost-press', describeLost(lost.map(({ why }) => why))),
    ].filter((notice) => !!notice);
    const isSame = JSON.stringify(notices) === JSON.stringify(shown.notices);
    if (isSame && connection === shown.connection && waiting === shown.waiting) return;
    this.update({ connection, waiting, notices: isSame ? shown.notices : notices });
  }

  #show({ seq, view }: RoomEvent<View>): void {
    this.update({ seq, view, over: view.closed });
    this.#showDelivery();
  }
}

function describeWait(presses: readonly Words[]): Phrase {
  if (presses.length === 0) return phrase('screen.room.waiting');
  return phrase('screen.room.waiting-with', { presses: list(presses, ', ') });
}

function describeLost(sentences: readonly Phrase[]): Phrase {
  return phrase('screen.room.presses-lost', { sentences: list(sentences, ' ') });
}
