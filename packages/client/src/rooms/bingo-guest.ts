import type { Result } from '@parlour/engine';
import type { NightView } from '@parlour/engine/internal/night';
import { Observable } from '@parlour/engine/internal/shared';
import { guestCards, toggleDaub, toggleTyped, type HeldCard } from './guest-cards.ts';
import { momentOf, newsFor, type GuestNews, type Refusal } from './guest-news.ts';
import type { RoomSeat } from './room-seat.ts';

interface GuestSnapshot {
  readonly view: NightView;
  readonly byHand: boolean;
  readonly cards: readonly HeldCard[];
  readonly news: GuestNews | undefined;
  readonly isClaiming: boolean;
}

export class BingoGuest extends Observable<GuestSnapshot> {
  readonly #seat: RoomSeat<NightView>;
  #refusal: Refusal | undefined;

  constructor(seat: RoomSeat<NightView>) {
    super({ ...standingOf(seat), isClaiming: false });
    this.#seat = seat;
    seat.subscribe(() => this.update(standingOf(seat, this.#refusal)));
  }

  setByHand(byHand: boolean): Promise<void> {
    return this.#seat.mark({ byHand });
  }

  /** Marks a number on one card, or takes the mark off. */
  toggle(serial: number, number: number): Promise<void> {
    const { view, saved } = this.#seat.snapshot();
    return this.#seat.mark({ daubs: toggleDaub(saved.daubs, view.game, serial, number) });
  }

  /** Toggles a typed number on every card that holds it. */
  async toggleTyped(typed: string): Promise<Result<unknown>> {
    const { view, saved } = this.#seat.snapshot();
    const daubs = toggleTyped(view, saved.daubs, typed);
    if (daubs.ok) await this.#seat.mark({ daubs: daubs.value });
    return daubs;
  }

  /** Calls Bingo, unless a claim is already on its way. The verdict comes as `news`. */
  async claim(): Promise<void> {
    if (this.snapshot().isClaiming) return;
    this.#refusal = undefined;
    this.update({ ...standingOf(this.#seat), isClaiming: true });
    const claimed = await this.#seat.play('claim');
    if (!claimed.ok) this.#refusal = { ...claimed.problem, moment: momentOf(this.snapshot().view) };
    this.update({ ...standingOf(this.#seat, this.#refusal), isClaiming: false });
  }
}

function standingOf(
  seat: RoomSeat<NightView>,
  refusal?: Refusal,
): Omit<GuestSnapshot, 'isClaiming'> {
  const { view, saved } = seat.snapshot();
  const cards = guestCards(view, saved.byHand ? saved.daubs : undefined);
  return { view, byHand: saved.byHand, cards, news: newsFor(view, cards, refusal) };
}
