import { fail, type Result } from '@parlour/engine';
import { toGo } from '@parlour/engine/internal/bingo';
import { markedMove, winsOf, type NightView, type Win } from '@parlour/engine/internal/night';
import { Observable } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { UNREACHABLE } from './api.ts';
import {
  daubOf,
  guestCards,
  nearestCard,
  nearestPrize,
  setDaub,
  typedDaubs,
  type Daub,
  type HeldCard,
} from './guest-cards.ts';
import {
  isClaimable,
  isPending,
  momentOf,
  newsFor,
  type GuestNews,
  type Refusal,
} from './guest-news.ts';
import type { RoomSeat } from './room-seat.ts';

interface GuestSnapshot {
  readonly view: NightView;
  /** With no caller it always is, and in a quiz until the guest chooses otherwise. */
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
    const { isQuiz, noCaller } = this.snapshot().view;
    this.#refusal = undefined;
    return this.#seat.mark(() => (noCaller ? {} : isQuiz ? { quizByHand: byHand } : { byHand }));
  }

  /** Marks a number on one card, or takes the mark off. */
  toggle(serial: number, number: number): Promise<void> {
    const { view, saved } = this.#seat.snapshot();
    return this.#daub([daubOf(saved.daubs, view.game, serial, number)]);
  }

  /** Toggles a typed number or face on every card that holds it. */
  async toggleTyped(typed: string): Promise<Result<unknown>> {
    const { view, saved } = this.#seat.snapshot();
    const daubs = typedDaubs(view, saved.daubs, typed);
    if (daubs.ok) await this.#daub(daubs.value);
    return daubs;
  }

  /** Calls Bingo, unless a claim is already on its way. The verdict comes as `news`. */
  async claim(): Promise<void> {
    const { view, cards, isClaiming } = this.snapshot();
    if (isClaiming) return;
    this.#refusal = checkMarks(this.snapshot());
    this.update({ ...standingOf(this.#seat, this.#refusal), isClaiming: !this.#refusal });
    if (this.#refusal) return;
    for (const move of view.noCaller ? marksToShow(view, cards) : ['claim']) {
      const claimed = await this.#seat.play(move);
      if (claimed.ok) continue;
      // The room's own notice names a claim that got no answer.
      if (claimed.problem.code === UNREACHABLE) break;
      this.#refusal = { ...claimed.problem, moment: momentOf(this.snapshot().view) };
    }
    this.update({ ...standingOf(this.#seat, this.#refusal), isClaiming: false });
  }

  #daub(made: readonly Daub[]): Promise<void> {
    if (goesByMarks(this.snapshot().view)) this.#refusal = undefined;
    return this.#seat.mark(({ daubs }) => ({ daubs: made.reduce(setDaub, daubs) }));
  }
}

/** Whether a Bingo has only the guest's marks to show for itself, and must wait for the host. */
function goesByMarks({ noCaller, asked }: NightView): boolean {
  return noCaller ?? asked !== undefined;
}

/** Such a Bingo stops the hall, and in a quiz a blind one would win with no answer known. */
function checkMarks({ view, cards, byHand }: GuestSnapshot): Refusal | undefined {
  if (!goesByMarks(view)) return undefined;
  const count = toGo(nearestPrize(view, cards[nearestCard(view, cards)]!.card).standing);
  if (count === 0) return undefined;
  const words = byHand
    ? phrase('screen.guest.marks-short', { count })
    : phrase('screen.guest.answer-by-hand');
  return { ...fail('marks-short', words).problem, moment: momentOf(view) };
}

/** With no caller: the moves that show each complete card, or else one that has been settled, to hear why. */
function marksToShow(view: NightView, cards: readonly HeldCard[]): string[] {
  const complete = cards.filter((held) => isClaimable(view, held));
  const isSettled = complete.length > 0 || cards.some(({ serial }) => isPending(view, serial));
  const shown = isSettled ? complete : [cards[nearestCard(view, cards)]!];
  return shown.map(({ serial, guesses }) => markedMove(serial, guesses));
}

function standingOf(
  seat: RoomSeat<NightView>,
  refusal?: Refusal,
): Omit<GuestSnapshot, 'isClaiming'> {
  const { view, saved } = seat.snapshot();
  const byHand = view.noCaller ?? (view.isQuiz ? (saved.quizByHand ?? true) : saved.byHand);
  const cards = guestCards(view, byHand ? saved.daubs : undefined);
  const news = newsFor(view, cards, refusal);
  return { view, byHand, cards, news, wins: winsOf(view) };
}
