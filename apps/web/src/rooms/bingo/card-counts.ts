import { MAX_CARDS_EACH } from '@parlour/engine/bingo/night/cards';

/** Every number of cards that a guest can be dealt. */
export const CARD_COUNTS: readonly number[] = Array.from(
  { length: MAX_CARDS_EACH },
  (_, index) => index + 1,
);
