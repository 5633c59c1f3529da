// A prize that needs two cards of one holder.
import { hasSerial, type Serials } from '../../tickets/serials.ts';
import type { Hall } from '../hall.ts';
import { cardsOfClaim, serialsOf, type Claim, type Guest } from '../state.ts';

/** A guest's view has no `holdings`, but knows their own cards. */
export type Holders = Pick<Hall, 'holdings' | 'phonesFrom'> & { readonly you?: Guest };

/** All the cards of whoever is known to hold this one. */
export function holdingOf({ holdings, you }: Holders, serial: number): Serials | undefined {
  return (holdings ?? (you ? [serialsOf(you)] : [])).find((held) => hasSerial(held, serial));
}

/** Whether two cards are known to have different holders. Otherwise the host vouches for them. */
export function areApart(holders: Holders, one: number, other: number): boolean {
  const [first, second] = [holdingOf(holders, one), holdingOf(holders, other)];
  if (first && hasSerial(first, other)) return false;
  const isOnPhone = Math.max(one, other) >= (holders.phonesFrom ?? Infinity);
  return isOnPhone ? Boolean(first ?? second) : Boolean(first && second);
}

/** Whether two claims ask for the same share of a prize. A holder has one, with any two cards. */
export function isSameShare(holders: Holders, one: Claim, other: Claim): boolean {
  if (one.prize !== other.prize) return false;
  const held = one.partner && holdingOf(holders, one.serial!);
  return cardsOfClaim(other).some((serial) =>
    held ? hasSerial(held, serial) : cardsOfClaim(one).includes(serial),
  );
}
