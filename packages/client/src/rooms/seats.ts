import { ok, type Result, type Store } from '@parlour/engine';
import type { RoomGameName } from '@parlour/engine/internal/shared';
import { freshSeed } from '@parlour/rng/seed';
import pLimit from 'p-limit';
import { createRoom, joinRoom, type Pass, type Server } from './api.ts';
import { RoomClient } from './room-client.ts';
import { RoomSeat } from './room-seat.ts';
import { loadSeat, newSeat, saveSeat, seatKey, type SavedSeat } from './saved-seat.ts';

export interface FoundRoom {
  readonly room: RoomClient;
  readonly seat?: RoomSeat;
}

/** A device's seats. A server gives a token only once, so it is saved before anything else can fail. */
export class Seats {
  readonly #store: Store;
  readonly #queue = pLimit(1);
  /** The seats that the store refused, which last as long as this object. */
  readonly #unsaved = new Map<string, SavedSeat>();
  /** The ids of unanswered joins, so that trying again asks for the same seat. */
  readonly #joinIds = new Map<string, string>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** Opens a room and keeps its first seat, which {@link take} then gives. */
  async create(server: Server, game: RoomGameName, config: object): Promise<Result<Pass>> {
    const pass = await createRoom(server, game, config);
    if (pass.ok) await this.#save(pass.value, newSeat(pass.value.token!));
    return pass;
  }

  async find(place: Pass): Promise<Result<FoundRoom>> {
    const saved = await this.#queue(
      () => this.#unsaved.get(seatKey(place)) ?? loadSeat(this.#store, place),
    );
    if (saved) {
      const seat = await this.#open(place, saved);
      if (seat.ok) return ok({ room: seat.value.room, seat: seat.value });
      // A bad token is from an expired room that had the same code.
      if (seat.problem.code !== 'bad-token') return seat;
    }
    const room = await RoomClient.open({ ...place, token: undefined });
    return room.ok ? ok({ room: room.value }) : room;
  }

  /** This device's seat in a room. If it has none, or was removed, `name` gets it a new one. */
  async take(place: Pass, name: string = ''): Promise<Result<RoomSeat>> {
    const found = await this.find(place);
    if (!found.ok) return found;
    const { room, seat } = found.value;
    if (seat && !(room.isRemoved && name !== '')) return ok(seat);

    const key = seatKey(place);
    if (!this.#joinIds.has(key)) this.#joinIds.set(key, freshSeed());
    const pass = await joinRoom(place, name, this.#joinIds.get(key));
    if (!pass.ok) return pass;
    this.#joinIds.delete(key);
    const saved = newSeat(pass.value.token!);
    await this.#save(place, saved);
    return this.#open(place, saved);
  }

  async #open(place: Pass, saved: SavedSeat): Promise<Result<RoomSeat>> {
    const room = await RoomClient.open({ ...place, token: saved.token });
    if (!room.ok) return room;
    const isSaved = !this.#unsaved.has(seatKey(place));
    return ok(new RoomSeat(room.value, saved, isSaved, (next) => this.#save(place, next)));
  }

  #save(place: Pass, seat: SavedSeat): Promise<boolean> {
    return this.#queue(async () => {
      const isSaved = await saveSeat(this.#store, place, seat);
      if (isSaved) this.#unsaved.delete(seatKey(place));
      else this.#unsaved.set(seatKey(place), seat);
      return isSaved;
    });
  }
}
