import type { Problem } from '@parlour/engine';
import { countSerials, formatSerials } from '@parlour/engine/internal/bingo';
import {
  claimsOf,
  describeVerdict,
  isWaiting,
  judgeClaim,
  openPrizes,
  unpaidOf,
  winnersOfOpen,
  type NightView,
} from '@parlour/engine/internal/night';
import { phrase, type Words } from '@parlour/messages';
import type { HeldCard } from './guest-cards.ts';

export interface GuestNews {
  readonly kind: 'won' | 'claimable' | 'refused' | 'waiting';
  readonly words: Words;
}

/** Why a claim failed, and the {@link momentOf} the game when that was heard. */
export interface Refusal extends Problem {
  readonly moment: string;
}

export const REMOVED = phrase('screen.guest.removed');

export const REMOVED_ADVICE = phrase('screen.guest.removed-advice');

const WAITING = phrase('screen.guest.plays-from-next');
const TOO_LATE = phrase('screen.guest.too-late');

/** Text that changes whenever a verdict could: with a ball, a winner, a prize or a game. */
export function momentOf(view: NightView): string {
  const { game, status, closed, prizes, called, winners, you } = view;
  const isLate = you && isWaiting(view, you);
  return JSON.stringify([
    game,
    status,
    closed,
    prizes,
    openPrizes(view),
    called,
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
export function isClaimable(view: NightView, { serial, card }: HeldCard): boolean {
  if (!card.prizes.some(({ won }) => won)) return false;
  const won = prizesWon(view);
  return claimsOf(view, judgeClaim(view, serial)).some(
    ({ prize }) => !won.includes(prize) && card.prizes[openPrizes(view).indexOf(prize)]!.won,
  );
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
  const complete = cards.find((held) => isClaimable(view, held));
  const won = complete ? [] : prizesWon(view);
  if (won.some((prize) => view.undrawn?.includes(prize)))
    return { kind: 'waiting', words: phrase('screen.guest.tied') };
  if (won.length > 0) return { kind: 'won', words: phrase('screen.guest.won') };
  const current = refusal?.moment === momentOf(view) ? refusal : undefined;
  if (current && current.code !== 'not-won') return { kind: 'refused', words: current };
  // This comes before a verdict, which the ball that completes the card may have overtaken.
  if (complete)
    return {
      kind: 'claimable',
      words: phrase('screen.guest.claimable', { serial: complete.serial }),
    };
  const words = describeBeaten(view) ?? current ?? describeVoid(view, cards) ?? describeLost(view);
  return words === undefined ? undefined : { kind: 'refused', words };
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
  const complete = cards.find(({ card }) => card.prizes.some(({ won }) => won));
  return complete && describeVerdict(judgeClaim(view, complete.serial));
}
