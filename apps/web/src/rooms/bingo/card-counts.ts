import { NIGHT_LIMITS } from '@parlour/engine/internal/night';

export const CARD_COUNTS: readonly number[] = Array.from(
  { length: NIGHT_LIMITS.cardsEach },
  (_, index) => index + 1,
);
