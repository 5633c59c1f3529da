import { ok, type Result } from '@parlour/engine';
import {
  formatClaimed,
  judgeClaim,
  judgeMarks,
  markedMove,
  nightMove,
  parseClaimed,
  unawardedOf,
  winningMove,
  type NightView,
  type Shown,
  type Verdict,
  type WaitingClaim,
} from '@parlour/engine/internal/night';
import { phrase } from '@parlour/messages';
import type { ClaimInHand } from './desk-state.ts';
import type { Desk } from './desk.ts';

/** What a desk does at a shout: it takes a card in hand, checks it, shows it and awards it. */
export class Claims {
  readonly #desk: Desk;
  readonly #hold: (claim: ClaimInHand | undefined) => void;
  #lastChecked: Shown | undefined;

  constructor(desk: Desk, hold: (claim: ClaimInHand | undefined) => void) {
    this.#desk = desk;
    this.#hold = hold;
  }

  /** Stops the timer for a claim whose card is not yet known. */
  open(): void {
    this.#desk.pause();
    this.#hold({});
  }

  /**
   * Judges a card, on the balls that other windows have called too. With no caller, it is judged on
   * the marks that its player has sent, or else on those that the host goes on to make.
   */
  async check(serial: number, partner?: number): Promise<Verdict> {
    this.open();
    const { claim } = this.#desk.snapshot();
    await this.#desk.night.refresh();
    const { view } = this.#desk.snapshot();
    const card = { serial, partner };
    const marks = view.noCaller && (view.shouts?.find((one) => one.serial === serial)?.marks ?? []);
    const verdict = judge(view, card, marks);
    // Meanwhile the host may have closed the claim, or begun another.
    if (this.#desk.snapshot().claim !== claim) return verdict;
    const last = this.#lastChecked ?? { serial };
    const isPassedOver =
      !marks &&
      ![serial, partner].includes(last.serial) &&
      unawardedOf(view, judgeClaim(view, last.serial, last.partner)).length > 0;
    const reminder = isPassedOver
      ? phrase('screen.night.passed-over', { serial: last.serial })
      : undefined;
    this.#lastChecked = card;
    this.#hold({ verdict, card, reminder, ...(marks && { marks }) });
    return verdict;
  }

  /** The claim in hand, judged again on a night that has moved on. */
  rejudged(view: NightView): ClaimInHand | undefined {
    const { claim } = this.#desk.snapshot();
    if (!claim?.card) return claim;
    return { ...claim, verdict: judge(view, claim.card, claim.marks) };
  }

  /** With no caller: marks an item on the card in hand, or takes its mark off. */
  toggleMark(ball: number): void {
    const { claim, view } = this.#desk.snapshot();
    if (!claim?.card || !claim.marks) return;
    const others = claim.marks.filter((marked) => marked !== ball);
    const marks = others.length < claim.marks.length ? others : [...others, ball];
    this.#hold({ ...claim, marks, verdict: judge(view, claim.card, marks) });
  }

  /** With no caller: agrees to the marks of a claim that waits, as this desk shows them. */
  accept({ serial, marks = [] }: WaitingClaim): Promise<void> {
    return this.#desk.press(markedMove(serial, marks, 'accept'));
  }

  decline({ serial }: WaitingClaim): Promise<void> {
    return this.#desk.press(nightMove('decline', serial));
  }

  /** Puts the card in hand on the projector, or takes it off. */
  toggleShown(): Promise<void> {
    const { claim, view } = this.#desk.snapshot();
    const card = claim?.card?.serial === view.shown?.serial ? undefined : claim?.card;
    return this.#desk.press(nightMove('show', card ? formatClaimed(card) : ''));
  }

  /**
   * Gives the card in hand its prizes or, with none, gives one that was checked by eye `prize`, if
   * several are open. A serial in place of the name is the next card of a tie, which is checked.
   */
  async award(name: string, prize?: number): Promise<Result<NightView>> {
    const { card: held, marks } = this.#desk.snapshot().claim ?? {};
    const next = parseClaimed(name);
    if (held && next.ok) {
      await this.check(next.value.serial, next.value.partner);
      return ok(this.#desk.snapshot().view);
    }
    const played = await this.#desk.play(
      held && marks
        ? nightMove('accept', held.serial, marks.join(), name)
        : winningMove(held, name, prize),
    );
    if (played.ok) this.close();
    return played;
  }

  close(): void {
    this.#lastChecked = undefined;
    this.#hold(undefined);
  }
}

function judge(view: NightView, { serial, partner }: Shown, marks?: readonly number[]): Verdict {
  return marks ? judgeMarks(view, serial, marks) : judgeClaim(view, serial, partner);
}
