import { ROUND_OPTIONS, RULE_OPTIONS } from '@parlour/engine/internal/bulls-and-cows';
import { t } from '@parlour/messages';
import type { Command } from 'commander';
import { commandWith, flagOf } from '../cli/flags.ts';

export function commandWithRules(): Command {
  return commandWith(RULE_OPTIONS);
}

/** Spread into `.option()`, as is `COACH`. */
export const HARD = flagOf('hard', ROUND_OPTIONS.hard);

export const COACH = ['--coach', t('terminal.coach.flag')] as const;

/** Spread into `.argument()`. */
export const CLUES = ['[clues...]', t('terminal.bulls.clues-argument')] as const;
