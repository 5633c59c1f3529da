import { FORMATS } from '@parlour/engine/internal/bingo';
import { listed } from '@parlour/engine/internal/shared';
import type { CommonFlags } from '../cli/flags.ts';

/** The values of the flags that Bingo's commands share, for the engine to check. */
export interface BingoFlags extends CommonFlags {
  readonly format?: string;
  readonly balls?: string;
  readonly pattern?: string;
}

/** Chooses the kind of Bingo. */
export const FORMAT = [
  '--format <name>',
  `the kind of ticket: ${listed(Object.keys(FORMATS), 'or')}`,
] as const;

/** Chooses the length of the draw. */
export const BALLS = [
  '--balls <number>',
  `how many balls to draw (default: ${FORMATS.lotto75.usualDraw} in lotto75)`,
] as const;

/** Chooses what wins. */
export const PATTERN = [
  '--pattern <pattern>',
  'a name from "bingo patterns", or a grid such as X.X/.X./X.X',
] as const;
