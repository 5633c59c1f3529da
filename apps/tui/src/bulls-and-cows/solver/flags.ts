/** Spread into `.argument()`. */
export const CLUES = ['[clues...]', 'the guesses so far, each as GUESS=BULLS/COWS'] as const;

/** Spread into `.option()`. */
export const HARD = ['--hard', 'guess only codes that fit the clues'] as const;
