import type { AnnouncedPrize, Hall } from '@parlour/engine/bingo/night/hall';
import { closenessOf } from '@parlour/engine/bingo/night/near';
import { countInPlay } from '@parlour/engine/bingo/night/summary';
import { describeWinners, type NightView } from '@parlour/engine/bingo/night/view';
import { gamesOf } from '@parlour/engine/bingo/night/winners-csv';
import { counted } from '@parlour/engine/words';

/** "Line (€10)". */
export function namePrize({ title, reward }: AnnouncedPrize): string {
  return reward ? `${title} (${reward})` : title;
}

/** The series code, and how many of its cards can win. */
export function describeCards(hall: Hall): string {
  const cards = countInPlay(hall);
  return `Series ${hall.series}, ${cards > 0 ? `${counted(cards, 'card')} in play` : 'any card can win'}`;
}

/** "3 cards one away, 1 complete", if the cards in play are known. */
export function describeCloseness(hall: Hall): string | undefined {
  const closeness = closenessOf(hall);
  if (!closeness) return undefined;
  const { oneAway, complete } = closeness;
  return `${counted(oneAway, 'card')} one away${complete.length > 0 ? `, ${complete.length} complete` : ''}`;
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
