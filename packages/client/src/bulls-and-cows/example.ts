import type { Clue, Code } from '@parlour/engine/internal/bulls-and-cows';

export interface ExampleStep extends Clue {
  readonly remaining: number;
  readonly deduction: string;
}

/** The `classic` game with which both front ends and the manual teach the rules. */
export const EXAMPLE: { readonly secret: Code; readonly steps: readonly ExampleStep[] } = {
  secret: '2381',
  steps: [
    {
      guess: '1234',
      bulls: 0,
      cows: 3,
      remaining: 220,
      deduction: 'Three of 1, 2, 3 and 4 are in, each in another place.',
    },
    {
      guess: '5678',
      bulls: 0,
      cows: 1,
      remaining: 132,
      deduction: 'The fourth digit is 5, 6, 7 or 8, so 9 is out.',
    },
    {
      guess: '2813',
      bulls: 1,
      cows: 3,
      remaining: 4,
      deduction: 'The digits are 1, 2, 3 and 8, and one is in place.',
    },
    {
      guess: '2381',
      bulls: 4,
      cows: 0,
      remaining: 1,
      deduction: 'Four bulls: that is the secret.',
    },
  ],
};
