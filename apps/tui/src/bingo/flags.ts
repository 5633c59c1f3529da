import { BINGO_OPTIONS } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import { flagOf, type CommonFlags } from '../cli/flags.ts';

/** The values of the flags that Bingo's commands share, for the engine to check. */
export interface BingoFlags extends CommonFlags {
  readonly format?: string;
  readonly balls?: string;
  readonly pattern?: string;
}

export const FORMAT = flagOf('format', BINGO_OPTIONS.format);
export const PATTERN = flagOf('pattern', BINGO_OPTIONS.pattern);
export const LAST_BALL = ['--last-ball', t('terminal.bingo.flag.last-ball')] as const;

export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}
