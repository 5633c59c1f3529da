import { ok, type Result, type Store } from '@parlour/engine';
import type { RoomGameName } from '@parlour/engine/internal/shared';
import { freshSeed } from '@parlour/rng/seed';
import { Drafts } from '../screens/drafts.ts';
import { createRoom, joinRoom, UNREACHABLE, type Pass, type Server } from './api.ts';
import { RoomClient } from './room-client.ts';
import { RoomSeat } from './room-seat.ts';
import { formatJoin, joinKey, parseJoin } from './saved-join.ts';
import { formatSeat, loadSeat, newSeat, parseSeat, seatKey, type SavedSeat } from './saved-seat.ts';
import { SeatStore } from './seat-store.ts';

export interface FoundRoom {
  readonly room: RoomClient;
  readonly seat?: RoomSeat;
}

/** A device's seats. A server gives a token only once, so it is saved before anything else can fail. */
export class Seats {
  readonly #store: SeatStore;

  /** `spare` holds what the store refuses: by default, for as long as this object lasts. */
  constructor(store: Store, spare: Drafts = new Drafts()) {
    this.#store = new SeatStore(store, spare);
  }

  /** Opens a room and keeps its first seat, which {@link take} then gives. */
  async create(server: Server, game: RoomGameName, config: object): Promise<Result<Pass>> {
    const pass = await createRoom(server, game, config);
    if (pass.ok) await this.#keep(pass.value);
    return pass;
  }

  async find(place: Pass): Promise<Result<FoundRoom>> {
    const saved = await loadSeat(this.#store, place);
    if (saved) {
      const seat = await this.#open(place, saved);
      if (seat.ok) return ok({ room: seat.value.room, seat: seat.value });
      // A bad token is from an expired room that had the same code.
      if (seat.problem.code !== 'bad-token') return seat;
    }
    const room = await RoomClient.open({ ...place, token: undefined });
    if (!room.ok) return room;
    const seat = await this.#recover(room.value);
    if (seat?.ok) return ok({ room: seat.value.room, seat: seat.value });
    return seat?.problem.code === UNREACHABLE ? seat : ok({ room: room.value });
  }

  /** This device's seat in a room. If it has none, or was removed, `name` gets it a new one. */
  async take(place: Pass, name: string = ''): Promise<Result<RoomSeat>> {
    const found = await this.find(place);
    if (!found.ok) return found;
    const { room, seat } = found.value;
    return seat && !(room.isRemoved && name !== '') ? ok(seat) : this.#join(room.pass, name);
  }

  /**
   * Takes in the marks of this device's other windows, and tells of a seat that one of them or an
   * unanswered join has taken, until the returned function is called.
   */
  follow({ room, seat }: FoundRoom, onSeated: (seat: RoomSeat) => void): () => void {
    let isFollowing = true;
    const tell = (taken?: Result<RoomSeat>): void => {
      if (isFollowing && taken?.ok) onSeated(taken.value);
    };
    const hear = async (): Promise<void> => {
      const saved = await loadSeat(this.#store, room.pass);
      if (saved?.token === room.pass.token) await seat?.sync();
      else if (saved) tell(await this.#open(room.pass, saved));
    };
    let { seq } = room.snapshot();
    const unwatch = this.#store.watch(seatKey(room.pass), () => void hear());
    const unsubscribe = room.subscribe(() => {
      if (seat || seq === room.snapshot().seq) return;
      seq = room.snapshot().seq;
      void this.#recover(room).then(tell);
    });
    return () => {
      isFollowing = false;
      unwatch();
      unsubscribe();
    };
  }

  /** The last seat may have gone to this device's own join, whose reply was lost. */
  async #recover({ hasFreeSeat, pass }: RoomClient): Promise<Result<RoomSeat> | undefined> {
    const join = hasFreeSeat ? undefined : parseJoin(await this.#store.load(joinKey(pass)));
    return join && this.#join(pass, join.name);
  }

  async #join(place: Pass, name: string): Promise<Result<RoomSeat>> {
    const key = joinKey(place);
    const join = await this.#store.change(key, (text) =>
      formatJoin({ id: parseJoin(text)?.id ?? freshSeed(), name }),
    );
    const pass = await joinRoom(place, name, parseJoin(join)!.id);
    if (!pass.ok) {
      // These say nothing of whether an earlier try took a seat.
      const isOpen = [UNREACHABLE, 'too-fast', 'too-many'].includes(pass.problem.code);
      if (!isOpen) await this.#store.remove(key, join);
      return pass;
    }
    const saved = await this.#keep(pass.value);
    await this.#store.remove(key, join);
    return this.#open(place, saved);
  }

  async #open(place: Pass, saved: SavedSeat): Promise<Result<RoomSeat>> {
    const room = await RoomClient.open({ ...place, token: saved.token });
    if (!room.ok) return room;
    const isSaved = (): boolean => this.#store.isSaved(seatKey(place));
    return ok(
      new RoomSeat(room.value, { saved, isSaved: isSaved() }, async (next) => ({
        saved: await this.#change(place, next),
        isSaved: isSaved(),
      })),
    );
  }

  /** Another window may have been given the same seat, and marked a card already. */
  #keep(pass: Pass): Promise<SavedSeat> {
    return this.#change(pass, (held) =>
      held && held.token === pass.token ? held : newSeat(pass.token!),
    );
  }

  async #change(place: Pass, next: (held?: SavedSeat) => SavedSeat): Promise<SavedSeat> {
    const key = seatKey(place);
    return parseSeat(await this.#store.change(key, (text) => formatSeat(next(parseSeat(text)))))!;
  }
}
