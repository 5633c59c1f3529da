import type { Result, Seat } from '@parlour/engine';
import { Observable, type RoomView } from '@parlour/engine/internal/shared';
import type { GameClient } from '../game-client.ts';
import type { RoomClient, RoomSnapshot } from './room-client.ts';
import type { Marks, SavedSeat } from './saved-seat.ts';

interface Kept {
  readonly saved: SavedSeat;
  /** Whether the seat and its marks would outlast a restart. */
  readonly isSaved: boolean;
}

export interface SeatSnapshot<View> extends RoomSnapshot<View>, Kept {
  readonly seat: Seat;
}

/** It is applied to whatever another window has saved meanwhile, and may be applied twice. */
type Change = (marks: Marks) => Partial<Marks>;

type Save = (next: (held?: SavedSeat) => SavedSeat) => Promise<Kept>;

/** This device's seat in a room: the room's game, with the marks and notes that stay here. */
export class RoomSeat<View extends RoomView = RoomView>
  extends Observable<SeatSnapshot<View>>
  implements GameClient<View>
{
  readonly room: RoomClient<View>;
  readonly #save: Save;
  /** The changes that are shown, but not yet saved. */
  readonly #pending: Change[] = [];

  constructor(room: RoomClient<View>, kept: Kept, save: Save) {
    super({ ...room.snapshot(), seat: room.snapshot().seat!, ...kept });
    this.room = room;
    this.#save = save;
    room.subscribe(() => {
      const { isSaved, seq } = this.snapshot();
      this.update(room.snapshot());
      if (!isSaved && seq !== room.snapshot().seq) void this.sync();
    });
  }

  /** Whether nothing more can be played from this seat. */
  get isFinished(): boolean {
    return this.room.isFinished;
  }

  readonly play = (move: string): Promise<Result<View>> => this.room.play(move);

  readonly refresh = (): Promise<Result<View>> => this.room.refresh();

  /** Shows a change at once, and resolves when saving it has been tried. */
  async mark(change: Change): Promise<void> {
    const shown = this.snapshot().saved;
    const isOwn = ({ token }: SavedSeat): boolean => token === shown.token;
    this.#pending.push(change);
    this.update({ saved: changed(shown, change) });
    // A seat that has taken this one's place is left alone.
    const { saved, isSaved } = await this.#save((held = shown) =>
      isOwn(held) ? changed(held, change) : held,
    );
    this.#pending.shift();
    if (isOwn(saved)) this.update({ saved: this.#pending.reduce(changed, saved), isSaved });
  }

  /** Takes in another window's marks, and tries again to save any that were refused. */
  sync(): Promise<void> {
    return this.mark(() => ({}));
  }
}

function changed(seat: SavedSeat, change: Change): SavedSeat {
  return { ...seat, ...change(seat) };
}
