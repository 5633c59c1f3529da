import type { Result } from '@parlour/engine';
import { winsOf, type NightView, type Win } from '@parlour/engine/internal/night';
import { Observable } from '@parlour/engine/internal/shared';
import { UNREACHABLE } from './api.ts';
import {
  daubOf,
  guestCards,
  setDaub,
  typedDaubs,
  type Daub,
  type HeldCard,
} from './guest-cards.ts';
import { momentOf, newsFor, type GuestNews, type Refusal } from './guest-news.ts';
import type { RoomSeat } from './room-seat.ts';

interface GuestSnapshot {
  readonly view: NightView;
  readonly byHand: boolean;
  readonly cards: readonly HeldCard[];
  readonly news: GuestNews | undefined;
  /** Every prize of the night that this guest has, to show when collecting. */
  readonly wins: readonly Win[];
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
    return this.#seat.mark(() => ({ byHand }));
  }

  /** Marks a number on one card, or takes the mark off. */
  toggle(serial: number, number: number): Promise<void> {
    const { view, saved } = this.#seat.snapshot();
    return this.#daub([daubOf(saved.daubs, view.game, serial, number)]);
  }

  /** Toggles a typed number on every card that holds it. */
  async toggleTyped(typed: string): Promise<Result<unknown>> {
    const { view, saved } = this.#seat.snapshot();
    const daubs = typedDaubs(view, saved.daubs, typed);
    if (daubs.ok) await this.#daub(daubs.value);
    return daubs;
  }

  /** Calls Bingo, unless a claim is already on its way. The verdict comes as `news`. */
  async claim(): Promise<void> {
    if (this.snapshot().isClaiming) return;
    this.#refusal = undefined;
    this.update({ ...standingOf(this.#seat), isClaiming: true });
    const claimed = await this.#seat.play('claim');
    // The room's own notice names a claim that got no answer.
    if (!claimed.ok && claimed.problem.code !== UNREACHABLE)
      this.#refusal = { ...claimed.problem, moment: momentOf(this.snapshot().view) };
    this.update({ ...standingOf(this.#seat, this.#refusal), isClaiming: false });
  }

  #daub(made: readonly Daub[]): Promise<void> {
    return this.#seat.mark(({ daubs }) => ({ daubs: made.reduce(setDaub, daubs) }));
  }
}

function standingOf(
  seat: RoomSeat<NightView>,
  refusal?: Refusal,
): Omit<GuestSnapshot, 'isClaiming'> {
  const { view, saved } = seat.snapshot();
  const cards = guestCards(view, saved.byHand ? saved.daubs : undefined);
  const news = newsFor(view, cards, refusal);
  return { view, byHand: saved.byHand, cards, news, wins: winsOf(view) };
}
