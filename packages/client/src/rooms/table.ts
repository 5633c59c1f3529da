import { fail, ok, type Problem, type Result } from '@parlour/engine';
import { hasSerial } from '@parlour/engine/internal/bingo';
import type { NightView } from '@parlour/engine/internal/night';
import {
  printable,
  ROOM_GAME_NAMES,
  type RoomEvent,
  type RoomGameName,
  type RoomReply,
  type RoomViews,
} from '@parlour/engine/internal/shared';
import { joinLink } from './links.ts';
import type { GameClient } from '../game-client.ts';
import { ask, pathOf, postMove, type Pass } from './api.ts';
import { Listener, type Connection } from './listener.ts';

/** A room at one moment. It never changes; each event makes a new one. */
export interface RoomSnapshot<View> extends RoomReply<View> {
  readonly over: boolean;
  readonly connection: Connection;
  /** Says so while the connection is lost. */
  readonly notices: readonly Problem[];
}

/** A table of either game. `game` tells which. */
export type AnyRoomTable = { [Name in RoomGameName]: RoomTable<Name> }[RoomGameName];

const NOTICES: Partial<Record<Connection, Problem>> = {
  lost: { code: 'connection-lost', message: 'The connection is lost. Trying again…' },
  gone: { code: 'room-gone', message: 'This room is no longer on the server.' },
};

/** One seat's place at a room, or the audience's. It has the shape of a `Session`, over a network. */
export class RoomTable<Name extends RoomGameName> implements GameClient<RoomViews[Name]> {
  readonly game: Name;
  readonly pass: Pass;
  readonly #listener: Listener;
  readonly #listeners = new Set<() => void>();
  #snapshot: RoomSnapshot<RoomViews[Name]>;
  #queue: Promise<unknown> = Promise.resolve();
  #fetching: Promise<void> | undefined;
  #wanted = 0;

  private constructor(pass: Pass, reply: RoomReply<RoomViews[Name]>) {
    this.game = reply.game as Name;
    this.pass = pass;
    this.#snapshot = {
      ...reply,
      view: asText(reply.view),
      over: reply.view.closed,
      connection: 'connecting',
      notices: [],
    };
    this.#listener = new Listener(
      pass,
      (event) => this.#hear(event as RoomEvent<RoomViews[Name]>),
      (connection) => this.#setConnection(connection),
    );
  }

  /** Looks at a room. Events start to arrive after {@link connect}. */
  static async open(pass: Pass): Promise<Result<AnyRoomTable>> {
    const reply = await ask<RoomReply<never>>(pass, pathOf(pass));
    if (!reply.ok) return reply;
    if (ROOM_GAME_NAMES.includes(reply.value?.game))
      return ok(new RoomTable(pass, reply.value) as AnyRoomTable);
    return fail('newer', 'This room holds a game that this version of Parlour does not know.');
  }

  /** The link with which others join. */
  get link(): string {
    return joinLink(this.#snapshot.origin ?? this.pass.origin, this.pass.code);
  }

  /** Whether the host has taken this seat out of play. */
  get isRemoved(): boolean {
    const { view } = this.#snapshot;
    return 'you' in view && view.you?.removed === true;
  }

  /** The present moment. With `subscribe`, this suits React's `useSyncExternalStore`. */
  readonly snapshot = (): RoomSnapshot<RoomViews[Name]> => this.#snapshot;

  /** Calls `listener` after each change, until the returned function is called. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Makes a move, and resolves once the view shows it. Moves run in the order they were made. */
  readonly play = (move: string): Promise<Result<RoomViews[Name]>> => {
    const played = this.#queue.then(() => this.#playNow(move));
    this.#queue = played.catch(() => undefined);
    return played;
  };

  refresh(): Promise<void> {
    return this.#fetchUpTo(this.#snapshot.seq + 1);
  }

  /** Starts listening, or starts afresh: call it when a device wakes or comes back online. */
  connect(): void {
    this.#listener.connect();
  }

  /** Stops listening. */
  disconnect(): void {
    this.#listener.stop();
  }

  async #playNow(move: string): Promise<Result<RoomViews[Name]>> {
    const { view, seat } = this.#snapshot;
    // Two of the host's windows must not both call a ball. A claim is never stale.
    const isCalling = 'called' in view && seat === 0 && /^(call|undo)\b/.test(move);
    const reply = await postMove(this.pass, move, isCalling ? view.called.length : undefined);
    if (reply.ok) await this.#fetchUpTo(reply.value.seq);
    else if (reply.problem.code === 'stale') await this.#fetchUpTo(this.#snapshot.seq + 1);
    return reply.ok ? ok(this.#snapshot.view) : reply;
  }

  /** An event is the audience's view. That is all a Bingo guest needs; other seats ask for their own. */
  #hear({ seq, view }: RoomEvent<RoomViews[Name]>): void {
    const { seat, view: before, seq: shown } = this.#snapshot;
    if (seq <= shown) return;
    if (seat === undefined) return this.#show({ seq, view: asText(view) });
    const { you } = before as Partial<NightView>;
    if (you && (you.removed || hasSerial((view as NightView).phoneCards, you.serials[0]!))) {
      return this.#show({ seq, view: { ...asText(view), you } });
    }
    void this.#fetchUpTo(seq);
  }

  /** One request at a time serves any number of events. */
  #fetchUpTo(seq: number): Promise<void> {
    this.#wanted = Math.max(this.#wanted, seq);
    return (this.#fetching ??= this.#fetch().finally(() => (this.#fetching = undefined)));
  }

  async #fetch(): Promise<void> {
    let asked = 0;
    while (this.#wanted > Math.max(asked, this.#snapshot.seq)) {
      asked = this.#wanted;
      const reply = await ask<RoomReply<RoomViews[Name]>>(this.pass, pathOf(this.pass));
      // A new connection begins with an event, which brings this round again.
      if (!reply.ok) return this.#listener.drop();
      const { seq, view } = reply.value;
      if (seq > this.#snapshot.seq) this.#show({ seq, view: asText(view) });
    }
  }

  #setConnection(connection: Connection): void {
    const notice = NOTICES[connection];
    if (connection !== this.#snapshot.connection)
      this.#show({ connection, notices: notice ? [notice] : [] });
  }

  #show(change: Partial<RoomSnapshot<RoomViews[Name]>>): void {
    const { view } = { ...this.#snapshot, ...change };
    this.#snapshot = { ...this.#snapshot, ...change, over: view.closed };
    for (const listener of this.#listeners) listener();
  }
}

/** The server may be anyone's, and its texts may end up in a terminal. */
function asText<View>(view: View): View {
  return JSON.parse(JSON.stringify(view), (_, value: unknown) =>
    typeof value === 'string' ? printable(value) : value,
  ) as View;
}
