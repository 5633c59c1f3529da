import { fail, ok, type Problem, type Result, type Store } from '@parlour/engine';
import { parsePass, SEAT_MOVED, type RoomGameName } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { freshSeed } from '@parlour/rng/seed';
import { Drafts } from '../screens/drafts.ts';
import {
  createRoom,
  joinRoom,
  postMove,
  redeemPass,
  UNREACHABLE,
  type Access,
  type Server,
} from './api.ts';
import { RoomClient } from './room-client.ts';
import { RoomSeat } from './room-seat.ts';
import { formatJoin, joinKey, parseJoin, type SavedJoin } from './saved-join.ts';
import {
  earlierSeatKey,
  formatSeat,
  loadSeat,
  newSeat,
  parseSeat,
  seatKey,
  type SavedSeat,
} from './saved-seat.ts';
import { SeatStore } from './seat-store.ts';

export interface FoundRoom {
  readonly room: RoomClient;
  readonly seat?: RoomSeat;
  /** Says that the seat which this device had is now on another. */
  readonly moved?: Problem;
}

/** A device's seats. A server gives a token only once, so it is saved before anything else can fail. */
export class Seats {
  readonly #store: SeatStore;

  /** `spare` holds what the store refuses: by default, for as long as this object lasts. */
  constructor(store: Store, spare: Drafts = new Drafts()) {
    this.#store = new SeatStore(store, spare);
  }

  /** Opens a room and keeps its first seat, which {@link take} then gives. */
  async create(server: Server, game: RoomGameName, config: object): Promise<Result<Access>> {
    const access = await createRoom(server, game, config);
    if (access.ok) await this.keep(access.value);
    return access;
  }

  async find(place: Access): Promise<Result<FoundRoom>> {
    const saved = await loadSeat(this.#store, place);
    const held = saved && (await this.#open(place, saved));
    const moved = held?.ok === false && held.problem.code === SEAT_MOVED && held.problem;
    const isOut = moved || (held?.ok && held.value.room.isRemoved);
    if (isOut && (await this.#returnToEarlier(place))) return this.find(place);
    if (held?.ok) return ok({ room: held.value.room, seat: held.value });
    // A bad token is from an expired room that had the same code.
    if (held && !moved && held.problem.code !== 'bad-token') return held;
    const room = await RoomClient.open({ ...place, token: undefined });
    if (!room.ok) return room;
    const seat = await this.#recover(room.value);
    if (seat?.ok) return ok({ room: seat.value.room, seat: seat.value });
    return seat?.problem.code === UNREACHABLE
      ? seat
      : ok({ room: room.value, ...(moved && { moved }) });
  }

  /** This device's seat in a room. If it has none, or was removed, `name` gets it a new one. */
  async take(place: Access, name: string = ''): Promise<Result<RoomSeat>> {
    const found = await this.find(place);
    if (!found.ok) return found;
    const { room, seat, moved } = found.value;
    if (moved && name === '') return { ok: false, problem: moved };
    return seat && !(room.isRemoved && name !== '') ? ok(seat) : this.#join(room.access, name);
  }

  /**
   * Spends a link's pass or a recovery code, and keeps its seat. On this device, the same pass gives
   * that seat again. A player's own seat is put by, and comes back when the new one is taken away.
   */
  async redeem(place: Access, written: string): Promise<Result<RoomSeat>> {
    const pass = parsePass(written);
    if (!pass.ok) return pass;
    const saved = await loadSeat(this.#store, place);
    const held = saved && (await this.#open(place, saved));
    if (held?.ok === false && held.problem.code === UNREACHABLE) return held;
    const key = joinKey({ ...place, token: pass.value });
    const isTried = (await this.#store.load(key)) !== undefined;
    const seat = held?.ok && !held.value.room.isRemoved ? held.value : undefined;
    // A host who tries out a helper's link would otherwise give up the room for it.
    if (seat?.snapshot().seat === 0)
      return isTried ? ok(seat) : fail('already-host', phrase('screen.room.already-host'));
    const access = await redeemPass(place, pass.value, (await this.#noteTry(key, '')).id);
    if (!access.ok) return access;
    if (seat && seat.room.access.token !== access.value.token)
      await this.#store.change(earlierSeatKey(place), (earlier) => earlier ?? formatSeat(saved!));
    return this.#open(place, await this.keep(access.value));
  }

  /** Keeps the seat of a token. Another window may have been given it too, and marked a card. */
  keep(access: Access): Promise<SavedSeat> {
    return this.#change(access, (held) =>
      held && held.token === access.token ? held : newSeat(access.token!),
    );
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
      const saved = await loadSeat(this.#store, room.access);
      if (saved?.token === room.access.token) await seat?.sync();
      else if (saved) tell(await this.#open(room.access, saved));
    };
    let { seq } = room.snapshot();
    const unwatch = this.#store.watch(seatKey(room.access), () => void hear());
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
  async #recover({ hasFreeSeat, access }: RoomClient): Promise<Result<RoomSeat> | undefined> {
    const join = hasFreeSeat ? undefined : parseJoin(await this.#store.load(joinKey(access)));
    return join && this.#join(access, join.name);
  }

  async #join(place: Access, name: string): Promise<Result<RoomSeat>> {
    const key = joinKey(place);
    const noted = await this.#noteTry(key, name);
    const join = formatJoin(noted);
    const access = await joinRoom(place, name, noted.id);
    if (!access.ok) {
      // These say nothing of whether an earlier try took a seat.
      const isOpen = [UNREACHABLE, 'too-fast', 'too-many'].includes(access.problem.code);
      if (!isOpen) await this.#store.remove(key, join);
      return access;
    }
    const saved = await this.keep(access.value);
    await this.#store.remove(key, join);
    return this.#open(place, saved);
  }

  /** Saves the id of a request for a seat before it is sent, unless an earlier try has one. */
  async #noteTry(key: string, name: string): Promise<SavedJoin> {
    const note = (text?: string): string =>
      formatJoin({ id: parseJoin(text)?.id ?? freshSeed(), name });
    return parseJoin(await this.#store.change(key, note))!;
  }

  /** Returns whether there was a seat to return to. */
  async #returnToEarlier(place: Access): Promise<boolean> {
    const key = earlierSeatKey(place);
    const text = await this.#store.load(key);
    const earlier = parseSeat(text);
    if (!earlier || earlier.token === (await loadSeat(this.#store, place))?.token) return false;
    await this.#change(place, () => earlier);
    await this.#store.remove(key, text!);
    return true;
  }

  async #open(place: Access, saved: SavedSeat): Promise<Result<RoomSeat>> {
    const room = await RoomClient.open({ ...place, token: saved.token });
    if (!room.ok) return room;
    const { arrival, access } = room.value;
    // It is only for the host to see, and the next visit tries again.
    if (arrival) await postMove({ ...access, patienceMs: 0 }, arrival);
    const isSaved = (): boolean => this.#store.isSaved(seatKey(place));
    return ok(
      new RoomSeat(room.value, { saved, isSaved: isSaved() }, async (next) => ({
        saved: await this.#change(place, next),
        isSaved: isSaved(),
      })),
    );
  }

  async #change(place: Access, next: (held?: SavedSeat) => SavedSeat): Promise<SavedSeat> {
    const key = seatKey(place);
    return parseSeat(await this.#store.change(key, (text) => formatSeat(next(parseSeat(text)))))!;
  }
}
