import { RULE_LIMITS } from '@parlour/engine/internal/bulls-and-cows';
import { Command } from 'commander';

/** The values of the flags that choose a rule set, for the engine to check. */
export interface RuleFlags {
  readonly rules?: string;
  readonly length?: string;
  readonly symbols?: string;
  readonly repeats?: boolean;
}

/** A command that takes the rule flags. */
export function commandWithRules(): Command {
  const { length, symbols } = RULE_LIMITS;
  return new Command()
    .option('--rules <name>', 'classic (the default), moo or pegs')
    .option('--length <number>', `digits in the secret, ${length.join(' to ')}`)
    .option('--symbols <number>', `digits to choose from, ${symbols.join(' to ')}`)
    .option('--repeats', 'let a digit appear more than once');
}

/** Spread into `.option()`, like the one below. */
export const HARD_MODE = ['--hard', 'make every guess fit the clues'] as const;

/** Starts a round with the coach on. */
export const COACH = ['--coach', 'show how many secrets remain after each guess'] as const;

/** Spread into `.argument()`. */
export const CLUES = ['[clues...]', 'the guesses so far, each as GUESS=BULLS/COWS'] as const;
