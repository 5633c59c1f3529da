/** How many tickets the question is about. */
export const TICKETS = [
  '--tickets <number>',
  'how many tickets share the draw (default: 1)',
] as const;

/** The ball that the chance of a win is given for. */
export const BY_BALL = [
  '--balls <number>',
  "give the chance of a win by this ball (default: the format's draw)",
] as const;
