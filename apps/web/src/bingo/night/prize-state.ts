import { winnersOfPrize, type Hall } from '@parlour/engine/internal/night';

/** Where all are open at once, a prize that is won stays open to a tie until the next ball. */
export type PrizeState = 'open' | 'waiting' | 'just-won' | 'gone';

export function stateOfPrize(hall: Hall, prize: number): PrizeState {
  const isOpen = hall.open?.includes(prize);
  if (winnersOfPrize(hall, prize).length > 0) return isOpen ? 'just-won' : 'gone';
  return isOpen ? 'open' : 'waiting';
}
