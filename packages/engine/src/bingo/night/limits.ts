/** The most of each thing in a night. Those of texts count characters. */
export const NIGHT_LIMITS = {
  games: 50,
  prizes: 10,
  title: 60,
  reward: 40,
  words: 80,
  /** A card's serial, its marks and any name, as a move gives them. */
  marks: 300,
  /** A whole 90-ball strip. */
  cardsEach: 6,
  /** An interval's message. */
  message: 120,
  /** What other money was taken or paid for. */
  note: 60,
  /** Of one extra in one sale. */
  extras: 1000,
  /** Those who have been dismissed count too. */
  helpers: 100,
} as const;
