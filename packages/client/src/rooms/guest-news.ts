import type { Problem } from '@parlour/engine';
import { isWaiting, judgeClaim, type NightView } from '@parlour/engine/internal/night';
import type { HeldCard } from './guest-cards.ts';

export interface GuestNews {
  readonly kind: 'won' | 'claimable' | 'refused' | 'waiting';
  readonly message: string;
}

/** Why a claim failed, and the {@link momentOf} the game when that was heard. */
export interface Refusal extends Problem {
  readonly moment: string;
}

export const REMOVED = 'The host has removed you from this room.';

export const REMOVED_ADVICE =
  'Your cards are out of play. If that is a mistake, speak to the host.';

const WAITING = 'This game had begun, so you play from the next one, unless the host lets you in.';
const TOO_LATE = 'This game had begun, and no other is planned. Ask the host to let you in.';

/** Text that changes whenever a verdict could: with a ball, a winner, a prize or a game. */
export function momentOf(view: NightView): string {
  const { game, prize, called, message, you } = view;
  return [game, prize, called, message, you && isWaiting(view, you)].join(' ');
}

/** The prizes of this game that the guest has, or shares, as indices. */
function prizesWon({ winners, you }: NightView): number[] {
  return winners.filter(({ serial }) => you?.serials.includes(serial!)).map(({ prize }) => prize);
}

/** Whether one of the guest's cards is complete as it is marked, and would be given the prize. */
export function isClaimable(view: NightView, { serial, card }: HeldCard): boolean {
  return (
    card.prizes[0]!.won && !prizesWon(view).includes(view.prize) && judgeClaim(view, serial).won
  );
}

/** How a guest stands. It follows from the view, so a win that is later beaten says why it went. */
export function newsFor(
  view: NightView,
  cards: readonly HeldCard[],
  refusal?: Refusal,
): GuestNews | undefined {
  if (view.status === 'ended') return undefined;
  if (view.you && isWaiting(view, view.you))
    return { kind: 'waiting', message: view.game < view.games ? WAITING : TOO_LATE };
  if (prizesWon(view).includes(view.prize)) return { kind: 'won', message: 'Bingo! You won.' };
  const current = refusal?.moment === momentOf(view) ? refusal : undefined;
  if (current && current.code !== 'not-won') return { kind: 'refused', message: current.message };
  // This comes before a verdict, which the ball that completes the card may have overtaken.
  const complete = cards.find((held) => isClaimable(view, held));
  if (complete) return { kind: 'claimable', message: `Card ${complete.serial} is complete.` };
  const message =
    describeBeaten(view) ?? current?.message ?? describeVoid(view, cards) ?? describeLost(view);
  return message === undefined ? undefined : { kind: 'refused', message };
}

/** Judged by the balls called, as a claim is, whatever the guest has marked. */
function describeBeaten(view: NightView): string | undefined {
  const winner = view.winners.find(({ prize }) => prize === view.prize);
  if (!winner) return undefined;
  const [beaten] = (view.you?.serials ?? [])
    .map((serial) => judgeClaim(view, serial))
    .filter(({ wonAt }) => wonAt !== null && wonAt > winner.wonAt)
    .sort((one, other) => one.wonAt! - other.wonAt!);
  return (
    beaten &&
    `Card ${beaten.serial} was complete on call ${beaten.wonAt}, but an earlier win takes the prize.`
  );
}

/** It stays for as long as the prize that a correction took from the guest is open. */
function describeLost({ corrections = [], prize, you }: NightView): string | undefined {
  const lost = corrections
    .flatMap(({ lost }) => lost)
    .find((win) => win.prize === prize && you?.serials.includes(win.serial!));
  return lost && `A call was corrected, so the win of card ${lost.serial} is taken back.`;
}

/** Why a card that looks complete cannot be claimed. */
function describeVoid(view: NightView, cards: readonly HeldCard[]): string | undefined {
  const complete = cards.find(({ card }) => card.prizes[0]!.won);
  return complete && judgeClaim(view, complete.serial).message;
}
