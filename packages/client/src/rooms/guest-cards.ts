import { fail, ok, type Result } from '@parlour/engine';
import {
  dealTicket,
  findItem,
  formatOf,
  markCard,
  prizesOf,
  summariseStanding,
  toGo,
  type Card,
} from '@parlour/engine/internal/bingo';
import {
  namePrize,
  openPrizes,
  seriesOfCard,
  winnersOfPrize,
  type NightView,
} from '@parlour/engine/internal/night';
import { quoted } from '@parlour/engine/internal/shared';
import { phrase, say, t } from '@parlour/messages';

/** The numbers that a guest has marked by hand in one game, by serial. They are nobody else's. */
export interface Daubs {
  readonly game: number;
  readonly marks: Readonly<Partial<Record<number, readonly number[]>>>;
}

/** One mark, made or taken off. */
export interface Daub {
  readonly game: number;
  readonly serial: number;
  readonly number: number;
  readonly isMarked: boolean;
}

type Standing = Card['prizes'][number];

export interface HeldCard {
  readonly serial: number;
  readonly card: Card;
  /** The marks that count without a call: answers to the open questions, or all with no caller. */
  readonly guesses: readonly number[];
}

/** Puts a mark on a number or takes it off. Only the latest game's marks are kept. */
export function setDaub(daubs: Daubs, { game, serial, number, isMarked }: Daub): Daubs {
  if (game < daubs.game) return daubs;
  const marks = daubs.game === game ? daubs.marks : {};
  const others = (marks[serial] ?? []).filter((other) => other !== number);
  return { game, marks: { ...marks, [serial]: isMarked ? [...others, number] : others } };
}

/** What a tap on a number means to someone who sees these marks. */
export function daubOf(daubs: Daubs, game: number, serial: number, number: number): Daub {
  const isMarked = !(daubs.game === game && daubs.marks[serial]?.includes(number));
  return { game, serial, number, isMarked };
}

/** A typed number, or a deck's face, is a tap on every card that holds it. */
export function typedDaubs(view: NightView, daubs: Daubs, typed: string): Result<Daub[]> {
  const item = view.deck && findItem(view.deck, typed);
  const number = item ? (item.ok ? item.value : NaN) : Number(typed);
  const holding = guestCards(view).filter((held) => holds(held, number));
  if (holding.length === 0)
    return fail('not-on-card', phrase('screen.guest.not-on-card', { given: quoted(typed) }));
  return ok(holding.map(({ serial }) => daubOf(daubs, view.game, serial, number)));
}

export function holds({ card }: HeldCard, number: number): boolean {
  return card.rows.flat().some((cell) => cell.number === number);
}

/**
 * A guest's cards for the open prizes, in their order: marked automatically, or else as they marked them. A mark on
 * a ball that was not called shows, but counts for nothing unless it is one of the card's `guesses`.
 */
export function guestCards(view: NightView, daubs?: Daubs): HeldCard[] {
  const format = formatOf(view);
  const open = view.open?.length ? view.open : [view.prize];
  const prizes = open.flatMap((prize) =>
    prizesOf({ format: view.format, pattern: view.prizes[prize]!.pattern }),
  );
  return (view.you?.serials ?? []).map((serial) => {
    const ticket = dealTicket(format, seriesOfCard(view, serial), serial);
    const marks = daubs ? (daubs.game === view.game && daubs.marks[serial]) || [] : view.called;
    const guesses = guessesOf(view, marks);
    // A 0 is on no card, and keeps the later balls at their own calls.
    const called = view.called.map((ball) => (marks.includes(ball) ? ball : 0));
    const card = markCard(format, ticket, [...(view.noCaller ? [] : called), ...guesses], prizes);
    const rows = card.rows.map((row) =>
      row.map((cell) => ({ ...cell, marked: marks.includes(cell.number ?? 0) })),
    );
    return { serial, card: { ...card, rows }, guesses };
  });
}

/** An open question has one answer, which is taken to be among the latest marks. */
function guessesOf({ noCaller, asked, called }: NightView, marks: readonly number[]): number[] {
  if (noCaller) return [...marks];
  return asked ? marks.filter((ball) => !called.includes(ball)).slice(-asked.length) : [];
}

/** Whether a standing is complete only if the guest has answered the open questions rightly. */
export function restsOnGuess(view: NightView, { wonAt }: Standing): boolean {
  return !view.noCaller && wonAt !== null && wonAt > view.called.length;
}

/** The open prize that one of those cards has won, or else the nearest that nobody has. */
export function nearestPrize(view: NightView, card: Card): { standing: Standing; prize: number } {
  const open = openPrizes(view);
  const standings = card.prizes.map((standing, at) => ({
    standing,
    prize: open[at] ?? view.prize,
  }));
  const inReach = standings.filter(
    ({ standing, prize }) => standing.won || winnersOfPrize(view, prize).length === 0,
  );
  return (inReach.length > 0 ? inReach : standings).reduce((nearest, next) =>
    toGo(next.standing) < toGo(nearest.standing) ? next : nearest,
  );
}

/** The place in a hand of the card that is closest to a prize. */
export function nearestCard(view: NightView, hand: readonly HeldCard[]): number {
  const needs = hand.map(({ card }) => toGo(nearestPrize(view, card).standing));
  return needs.indexOf(Math.min(...needs));
}

/** How a card stands. Of several open prizes, it names the nearest. */
export function describeHeld(view: NightView, card: Card): string {
  const { standing, prize } = nearestPrize(view, card);
  const complete = restsOnGuess(view, standing)
    ? t('screen.guest.complete-if-right')
    : t('screen.guest.complete');
  // Faces may be whole sentences.
  const lack = view.deck
    ? t('tickets.to-go', { count: toGo(standing) })
    : say(summariseStanding(standing));
  const words = standing.won ? complete : lack;
  return openPrizes(view).length > 1
    ? t('night.verdict.for-prize', {
        prize: namePrize(view.format, view.prizes[prize]!),
        verdict: words,
      })
    : words;
}
