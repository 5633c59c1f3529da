import { list, phrase, type Words } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import { parseWholeNumber } from '../input.ts';
import { parseOptions, spellOptions, type Options } from '../options.ts';
import { ok, unwrap, type Result } from '../result.ts';
import type { Invitation } from '../share.ts';
import { formatOf } from './format-of.ts';
import { FORMATS, type FormatId, type Prize } from './formats.ts';
import { parsePattern, prizeFor } from './patterns/parse.ts';

export interface BingoConfig {
  readonly format: FormatId;
  /** How many balls are drawn. */
  readonly balls: number;
  /** The id of a pattern to play for, in place of the format's usual prizes. */
  readonly pattern?: string;
}

/** The most tickets that play under one draw. */
export const MAX_TICKETS = 100_000_000;

export const BINGO_OPTIONS: Options<BingoConfig> = {
  format: {
    kind: 'choice',
    choices: Object.fromEntries(Object.values(FORMATS).map(({ id, name }) => [id, name])),
    default: 'lotto75',
    label: phrase('format.label'),
    subject: phrase('format.subject'),
    help: phrase('format.help', { formats: list(Object.keys(FORMATS), 'or') }),
  },
  balls: {
    kind: 'text',
    argument: phrase('bingo.argument.number'),
    default: ({ format }) => formatOf(format).usualDraw,
    label: phrase('bingo.balls.label'),
    help: phrase('bingo.balls.help', { balls: FORMATS.lotto75.usualDraw, format: 'lotto75' }),
    parse: (input, { format }) =>
      parseWholeNumber(input, phrase('bingo.balls.subject'), 1, formatOf(format).balls),
  },
  pattern: {
    kind: 'text',
    argument: phrase('bingo.argument.pattern'),
    label: phrase('pattern.label'),
    help: phrase('pattern.help', { command: 'bingo patterns', grid: 'X.X/.X./X.X' }),
    parse: parsePatternId,
  },
};

export function parseBingoConfig(input: unknown): Result<BingoConfig> {
  return parseOptions(BINGO_OPTIONS, input);
}

export function parsePatternId(input: unknown, { format }: BingoConfig): Result<string> {
  const pattern = parsePattern(formatOf(format), input);
  return pattern.ok ? ok(pattern.value.id) : pattern;
}

export function prizesOf(config: Pick<BingoConfig, 'format' | 'pattern'>): readonly Prize[] {
  const format = formatOf(config);
  if (config.pattern === undefined) return format.prizes;
  return [prizeFor(format, unwrap(parsePattern(format, config.pattern)))];
}

/** A game's format and draw: "90-ball, 60 balls". */
export function nameBingo({ format, balls }: BingoConfig): Words {
  return phrase('bingo.name', { format: formatOf(format).name, balls });
}

export function bingoInvitation(config: BingoConfig, seed: Seed): Invitation {
  return { path: ['bingo'], options: { ...spellOptions(BINGO_OPTIONS, config), seed } };
}
