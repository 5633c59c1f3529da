import { formatOf } from '../../format-of.ts';
import { dealBatch, markerFor } from '../../tickets/marker.ts';
import { listSerials } from '../../tickets/serials.ts';
import { countToGo } from '../../tickets/to-go.ts';
import { seriesOfCard } from '../books.ts';
import { cardsInPlay, openPrizes, patternOfPrize, winnersOfPrize, type Hall } from '../hall.ts';
import { judgeClaim, unawardedOf } from './judge.ts';

export interface Closeness {
  /** How many need just one more number for an open prize. */
  readonly oneAway: number;
  /** The serials of those that have an open prize's pattern, claimed or not. */
  readonly complete: readonly number[];
}

/** Goes through the cards in play, if any are known and there is a caller. It takes a few milliseconds for 10,000. */
export function closenessOf(hall: Hall): Closeness | undefined {
  const inPlay = listSerials(cardsInPlay(hall));
  if (inPlay.length === 0 || hall.noCaller) return undefined;
  const { books = 0, phonesFrom = Infinity } = hall;
  const stocks = [
    inPlay.filter((serial) => serial <= books),
    inPlay.filter((serial) => serial > books && serial < phonesFrom),
    inPlay.filter((serial) => serial > books && serial >= phonesFrom),
  ].flatMap((serials) => (serials.length > 0 ? closenessIn(hall, serials) : []));
  return {
    oneAway: stocks.reduce((sum, { oneAway }) => sum + oneAway, 0),
    complete: stocks.flatMap(({ complete }) => complete),
  };
}

/** Those of the complete cards that would win an open prize, and have not been awarded it. */
export function unclaimedOf(hall: Hall, closeness: Closeness | undefined): number[] {
  return (closeness?.complete ?? []).filter(
    (serial) => unawardedOf(hall, judgeClaim(hall, serial)).length > 0,
  );
}

/** Those cards, under each open prize that any of them would win. */
export function unclaimedByPrize(
  hall: Hall,
  unclaimed: readonly number[],
): { prize: number; serials: readonly number[] }[] {
  const open = openPrizes(hall);
  const prizesOf = (serial: number): readonly number[] =>
    open.length > 1 ? unawardedOf(hall, judgeClaim(hall, serial)).map(({ prize }) => prize) : open;
  const won = unclaimed.map(prizesOf);
  return open
    .map((prize) => ({ prize, serials: unclaimed.filter((_, at) => won[at]!.includes(prize)) }))
    .filter(({ serials }) => serials.length > 0);
}

/** The serials ascend, and are of one series. */
function closenessIn(hall: Hall, serials: readonly number[]): Closeness {
  const format = formatOf(hall);
  const lowest = serials[0]!;
  const batch = dealBatch(format, seriesOfCard(hall, lowest), serials.at(-1)! - lowest + 1, lowest);
  const marks = markerFor(format, hall.called)(batch);
  const prizes = openPrizes(hall).map((prize) => ({
    toGo: countToGo(format, patternOfPrize(hall, prize), batch, marks),
    // Among several, one that is won closes with the next ball.
    isClosing: hall.open !== undefined && winnersOfPrize(hall, prize).length > 0,
  }));
  const isOneAway = (serial: number): boolean =>
    prizes.some(({ toGo, isClosing }) => !isClosing && toGo[serial - lowest] === 1);
  return {
    oneAway: serials.filter(isOneAway).length,
    complete: serials.filter((serial) => prizes.some(({ toGo }) => toGo[serial - lowest] === 0)),
  };
}
