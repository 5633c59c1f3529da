import type { Problem } from '@parlour/engine';
import { countSerials, formatSerials, toGo } from '@parlour/engine/internal/bingo';
import {
  claimsOf,
  describeVerdict,
  isWaiting,
  judgeClaim,
  judgeMarks,
  openPrizes,
  unpaidOf,
  winnersOfOpen,
  type NightView,
  type Verdict,
} from '@parlour/engine/internal/night';
import { phrase, type Words } from '@parlour/messages';
import { restsOnGuess, type HeldCard } from './guest-cards.ts';

export interface GuestNews {
  readonly kind: 'won' | 'claimable' | 'refused' | 'pending' | 'waiting';
  readonly words: Words;
}

/** Why a claim failed, and the {@link momentOf} the game when that was heard. */
export interface Refusal extends Problem {
  readonly moment: string;
}

export const REMOVED = phrase('screen.guest.removed');

export const REMOVED_ADVICE = phrase('screen.guest.removed-advice');

const WAITING = phrase('screen.guest.plays-from-next');
const HOST_LOOKS = phrase('screen.guest.host-looks');
const ANSWER_FIRST = phrase('screen.guest.answer-first');
const TOO_LATE = phrase('screen.guest.too-late');

/** Text that changes whenever a verdict could: with a ball, a winner, a prize or a game. */
export function momentOf(view: NightView): string {
  const { game, status, closed, prizes, called, asked, winners, you } = view;
  const isLate = you && isWaiting(view, you);
  return JSON.stringify([
    game,
    status,
    closed,
    prizes,
    openPrizes(view),
    called,
    asked,
    winners,
    isLate,
    view.unpaid,
  ]);
}

/** The open prizes that the guest has, shares or ties for, as indices. */
function prizesWon(view: NightView): number[] {
  return winnersOfOpen(view)
    .filter(({ serial }) => view.you?.serials.includes(serial!))
    .map(({ prize }) => prize);
}

/** Whether one of the guest's cards is complete as it is marked, and would be given a new prize. */
export function isClaimable(view: NightView, { serial, card, guesses }: HeldCard): boolean {
  if (!card.prizes.some(({ won }) => won) || isPending(view, serial)) return false;
  const won = prizesWon(view);
  const verdict = view.noCaller
    ? judgeMarks(view, serial, guesses)
    : judgeOn(view, [...view.called, ...guesses], serial);
  return claimsOf(view, verdict).some(
    ({ prize }) => !won.includes(prize) && card.prizes[openPrizes(view).indexOf(prize)]!.won,
  );
}

/** Whether a card's Bingo waits for the answers, or with no caller for the host. */
export function isPending({ shouts = [] }: NightView, serial: number): boolean {
  return shouts.some((shout) => shout.serial === serial);
}

/** A card's verdict if just these balls had been called, and no question were open. */
function judgeOn(view: NightView, called: readonly number[], serial: number): Verdict {
  const hall = { ...view, called };
  delete hall.asked;
  return judgeClaim(hall, serial);
}

/** How a guest stands. It follows from the view, so a win that is later beaten says why it went. */
export function newsFor(
  view: NightView,
  cards: readonly HeldCard[],
  refusal?: Refusal,
): GuestNews | undefined {
  const unpaid = view.you && !view.closed ? unpaidOf(view, view.you) : [];
  const isOwing = unpaid.length > 0 && countSerials(unpaid) === view.you!.serials.length;
  if (isOwing)
    return {
      kind: 'waiting',
      words: phrase('screen.guest.unpaid', { serials: formatSerials(unpaid) }),
    };
  if (view.status === 'ended') return undefined;
  if (view.you && isWaiting(view, view.you))
    return { kind: 'waiting', words: view.game < view.games ? WAITING : TOO_LATE };
  const complete = cards.find((held) => isClaimable(view, held) && !isDeclined(view, held));
  if (!complete && cards.some(({ serial }) => isPending(view, serial)))
    return { kind: 'pending', words: view.noCaller ? HOST_LOOKS : ANSWER_FIRST };
  const won = complete ? [] : prizesWon(view);
  if (won.some((prize) => view.undrawn?.includes(prize)))
    return { kind: 'waiting', words: phrase('screen.guest.tied') };
  if (won.length > 0) return { kind: 'won', words: phrase('screen.guest.won') };
  const current = refusal?.moment === momentOf(view) ? refusal : undefined;
  if (current && current.code !== 'not-won') return { kind: 'refused', words: current };
  // This comes before a verdict, which the ball that completes the card may have overtaken.
  if (complete) return { kind: 'claimable', words: describeComplete(view, complete) };
  const words = view.noCaller
    ? (describeDeclined(view, cards) ?? current)
    : (describeBeaten(view) ??
      current ??
      describeFailed(view) ??
      describeVoid(view, cards) ??
      describeLost(view));
  return words === undefined ? undefined : { kind: 'refused', words };
}

function describeComplete(view: NightView, { serial, card }: HeldCard): Words {
  return card.prizes.every((standing) => !standing.won || restsOnGuess(view, standing))
    ? phrase('screen.guest.claimable-if-right', { serial })
    : phrase('screen.guest.claimable', { serial });
}

/** Whether a card is still marked as it was when the host declined it. */
function isDeclined({ refused = [] }: NightView, { serial, guesses }: HeldCard): boolean {
  const marks = refused.find((shout) => shout.serial === serial)?.marks;
  return marks?.length === guesses.length && marks.every((ball) => guesses.includes(ball));
}

function describeDeclined(view: NightView, cards: readonly HeldCard[]): Words | undefined {
  const declined = cards.find((held) => isDeclined(view, held));
  return declined && phrase('screen.guest.declined', { serial: declined.serial });
}

/** Why a Bingo that waited for the answers was not good, by what had been asked when it was made. */
function describeFailed(view: NightView): Words | undefined {
  const own = (view.refused ?? []).filter(({ serial }) => view.you?.serials.includes(serial));
  const calls = own.at(-1)?.calls;
  const verdicts = own
    .filter((shout) => shout.calls === calls)
    .map(({ serial }) => judgeOn(view, view.called.slice(0, calls), serial));
  const [nearest] = verdicts.sort((one, other) => toGo(one) - toGo(other));
  return nearest && phrase('screen.guest.not-bingo', { verdict: describeVerdict(nearest) });
}

/** Judged by the balls called, as a claim is, whatever the guest has marked. */
function describeBeaten(view: NightView): Words | undefined {
  const [winner] = winnersOfOpen(view);
  if (!winner || view.open) return undefined;
  const [beaten] = (view.you?.serials ?? [])
    .map((serial) => judgeClaim(view, serial))
    .filter(({ wonAt }) => wonAt !== null && wonAt > winner.wonAt)
    .sort((one, other) => one.wonAt! - other.wonAt!);
  return beaten && phrase('screen.guest.beaten', { serial: beaten.serial, call: beaten.wonAt! });
}

/** It stays for as long as the prize that a correction took from the guest is open. */
function describeLost(view: NightView): Words | undefined {
  const lost = (view.corrections ?? [])
    .flatMap(({ lost }) => lost)
    .find((win) => openPrizes(view).includes(win.prize) && view.you?.serials.includes(win.serial!));
  return lost && phrase('screen.guest.win-taken-back', { serial: lost.serial! });
}

/** Why a card that looks complete cannot be claimed. */
function describeVoid(view: NightView, cards: readonly HeldCard[]): Words | undefined {
  const complete = cards.find(({ card }) =>
    card.prizes.some((standing) => standing.won && !restsOnGuess(view, standing)),
  );
  return complete && describeVerdict(judgeOn(view, view.called, complete.serial));
}
