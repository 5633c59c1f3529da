import { FORMATS } from '../../formats.ts';
import { dealBatch, markerFor } from '../../tickets/marker.ts';
import { countToGo } from '../../tickets/to-go.ts';
import { cardsInPlay, patternOfPrize, winOf, type Hall } from '../hall.ts';
import { judgeClaim } from './judge.ts';

export interface Closeness {
  /** How many need just one more number. */
  readonly oneAway: number;
  /** The serials of those that have the pattern, claimed or not. */
  readonly complete: readonly number[];
}

/** Goes through the cards in play, if any are known. It takes a few milliseconds for 10,000. */
export function closenessOf(hall: Hall): Closeness | undefined {
  const inPlay = cardsInPlay(hall);
  if (inPlay.length === 0) return undefined;
  const format = FORMATS[hall.format];
  const pattern = patternOfPrize(hall, hall.prize);
  const lowest = inPlay[0]![0];
  const batch = dealBatch(format, hall.series, inPlay.at(-1)![1] - lowest + 1, lowest);
  const toGo = countToGo(format, pattern, batch, markerFor(format, hall.called)(batch));
  const complete: number[] = [];
  let oneAway = 0;
  for (const [first, last] of inPlay) {
    for (let serial = first; serial <= last; serial++) {
      if (toGo[serial - lowest] === 0) complete.push(serial);
      else if (toGo[serial - lowest] === 1) oneAway++;
    }
  }
  return { oneAway, complete };
}

/** Those of the complete cards that would win the open prize, and have not been awarded it. */
export function unclaimedOf(hall: Hall, closeness: Closeness | undefined): number[] {
  return (closeness?.complete ?? []).filter(
    (serial) => !winOf(hall, serial) && judgeClaim(hall, serial).won,
  );
}
