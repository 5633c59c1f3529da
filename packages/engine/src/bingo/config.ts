import type { Seed } from '@parlour/rng/seed';
import { fieldsOf } from '../input.ts';
import { ok, unwrap, type Result } from '../result.ts';
import type { Invitation } from '../share.ts';
import { parseBallCount } from './draw.ts';
import { FORMATS, parseFormat, type FormatId, type Prize } from './formats.ts';
import { parsePattern, prizeFor } from './patterns/parse.ts';

/** The settings of one game. */
export interface BingoConfig {
  readonly format: FormatId;
  /** How many balls are drawn. */
  readonly balls: number;
  /** The id of a pattern to play for, in place of the format's usual prizes. */
  readonly pattern?: string;
}

/** Reads `{ format, balls, pattern }`, each optional. */
export function parseBingoConfig(input: unknown): Result<BingoConfig> {
  const fields = fieldsOf(input);
  const format = parseFormat(fields.format);
  if (!format.ok) return format;
  const balls = parseBallCount(format.value, fields.balls);
  if (!balls.ok) return balls;
  const config = { format: format.value.id, balls: balls.value };
  if (fields.pattern === undefined) return ok(config);
  const pattern = parsePattern(format.value, fields.pattern);
  return pattern.ok ? ok({ ...config, pattern: pattern.value.id }) : pattern;
}

/** What a game is played for. */
export function prizesOf(config: Pick<BingoConfig, 'format' | 'pattern'>): readonly Prize[] {
  const format = FORMATS[config.format];
  if (config.pattern === undefined) return format.prizes;
  return [prizeFor(format, unwrap(parsePattern(format, config.pattern)))];
}

/** The link or command that gives someone else this game. */
export function bingoInvitation({ format, balls, pattern }: BingoConfig, seed: Seed): Invitation {
  const options = {
    ...(format !== 'lotto75' && { format }),
    ...(balls !== FORMATS[format].usualDraw && { balls: String(balls) }),
    ...(pattern !== undefined && { pattern }),
    seed,
  };
  return { path: ['bingo'], options };
}
