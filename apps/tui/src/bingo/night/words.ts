import {
  closenessOf,
  describeWinners,
  gamesOf,
  isWaiting,
  unclaimedOf,
  type Hall,
  type NightView,
} from '@parlour/engine/internal/night';
import { counted } from '@parlour/engine/internal/shared';

const MOST_SERIALS = 5;

/** "2 complete (16, 23), 3 cards one away", if the cards in play are known. Awarded cards are left out. */
export function describeCloseness(hall: Hall): string | undefined {
  const closeness = closenessOf(hall);
  if (!closeness) return undefined;
  const serials = unclaimedOf(hall, closeness);
  const named = serials.slice(0, MOST_SERIALS).join(', ') + (serials[MOST_SERIALS] ? '…' : '');
  const complete = serials.length > 0 ? `${serials.length} complete (${named}), ` : '';
  return `${complete}${counted(closeness.oneAway, 'card')} one away`;
}

/** "12 guests, 2 waiting" */
export function describeGuests(view: NightView): string {
  const waiting = view.host!.guests.filter((guest) => isWaiting(view, guest)).length;
  return counted(view.players, 'guest') + (waiting > 0 ? `, ${waiting} waiting` : '');
}

/** A sentence for each prize that has been won so far. */
export function describeAllWinners(view: NightView): string[] {
  return gamesOf(view).flatMap((played) =>
    played.prizes.flatMap((_, prize) => {
      const winners = describeWinners(played, prize);
      return winners ? [`Game ${played.game}, ${winners}`] : [];
    }),
  );
}

export function describeLinks(link: string): string[] {
  return [`Guests join at ${link}`, `The projector is ${link}/projector`];
}
