import type { Result, Seat } from '@parlour/engine';
import { Observable, type RoomView } from '@parlour/engine/internal/shared';
import type { GameClient } from '../game-client.ts';
import type { RoomClient, RoomSnapshot } from './room-client.ts';
import type { Marks, SavedSeat } from './saved-seat.ts';

export interface SeatSnapshot<View> extends RoomSnapshot<View> {
  readonly seat: Seat;
  readonly saved: SavedSeat;
  /** Whether the seat and its marks would outlast a restart or a reload. */
  readonly isSaved: boolean;
}

type Save = (saved: SavedSeat) => Promise<boolean>;

/** This device's seat in a room: the room's game, with the marks and notes that stay here. */
export class RoomSeat<View extends RoomView = RoomView>
  extends Observable<SeatSnapshot<View>>
  implements GameClient<View>
{
  readonly room: RoomClient<View>;
  readonly #save: Save;

  constructor(room: RoomClient<View>, saved: SavedSeat, isSaved: boolean, save: Save) {
    super({ ...room.snapshot(), seat: room.snapshot().seat!, saved, isSaved });
    this.room = room;
    this.#save = save;
    room.subscribe(() => this.update(room.snapshot()));
  }

  /** Whether nothing more can be played from this seat. */
  get isFinished(): boolean {
    const { over, connection } = this.snapshot();
    return over || connection === 'gone' || this.room.isRemoved;
  }

  readonly play = (move: string): Promise<Result<View>> => this.room.play(move);

  readonly refresh = (): Promise<Result<View>> => this.room.refresh();

  /** Shows a change at once, and resolves when saving it has been tried. */
  async mark(change: Partial<Marks>): Promise<void> {
    const saved = { ...this.snapshot().saved, ...change };
    this.update({ saved });
    const isSaved = await this.#save(saved);
    if (isSaved !== this.snapshot().isSaved) this.update({ isSaved });
  }
}
