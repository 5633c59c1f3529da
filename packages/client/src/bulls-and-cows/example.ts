import type { Clue, Code } from '@parlour/engine/internal/bulls-and-cows';
import { phrase, type Phrase } from '@parlour/messages';

export interface ExampleStep extends Clue {
  readonly remaining: number;
  readonly deduction: Phrase;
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
      deduction: phrase('screen.bulls.example.first'),
    },
    {
      guess: '5678',
      bulls: 0,
      cows: 1,
      remaining: 132,
      deduction: phrase('screen.bulls.example.second'),
    },
    {
      guess: '2813',
      bulls: 1,
      cows: 3,
      remaining: 4,
      deduction: phrase('screen.bulls.example.third'),
    },
    {
      guess: '2381',
      bulls: 4,
      cows: 0,
      remaining: 1,
      deduction: phrase('screen.bulls.example.last'),
    },
  ],
};
