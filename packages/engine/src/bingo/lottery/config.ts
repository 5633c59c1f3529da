import type { Seed } from '@parlour/rng/seed';
import { fieldsOf, parseChoice, parseWholeNumber } from '../../input.ts';
import { fail, ok, type Result } from '../../result.ts';
import type { Invitation } from '../../share.ts';
import { bingoInvitation, parseBingoConfig, prizesOf, type BingoConfig } from '../config.ts';
import { FORMATS } from '../formats.ts';
import { parsePattern } from '../patterns/parse.ts';

/** The settings of a lottery. */
export interface LotteryConfig extends BingoConfig {
  readonly tickets: number;
  /** The id of a pattern. Balls are drawn until some ticket has it, and `balls` does not count. */
  readonly until?: string;
  /** Estonia's prize rules, which also draw until some ticket is full. */
  readonly preset?: 'bingo-loto';
  /** Under that preset, a full ticket within this many balls takes the jackpot. */
  readonly jackpotLimit?: number;
}

/** How many tickets play unless told otherwise. */
export const USUAL_TICKETS = 100;

/** The lottery that is played unless told otherwise. */
export const USUAL_LOTTERY: LotteryConfig = {
  format: 'lotto75',
  balls: FORMATS.lotto75.usualDraw,
  tickets: USUAL_TICKETS,
};

/** The most tickets in a lottery. */
export const MAX_TICKETS = 100_000_000;

/** Where Bingo Loto's jackpot limit starts. It rises while the jackpot is not won. */
export const FIRST_JACKPOT_LIMIT = 41;

/**
 * Reads the options of `parseBingoConfig` with `{ tickets, until, preset, jackpotLimit }`, each
 * optional. `until: true` means the game's last prize.
 */
export function parseLotteryConfig(input: unknown): Result<LotteryConfig> {
  const fields = fieldsOf(input);
  const game = parseBingoConfig(input);
  if (!game.ok) return game;
  const tickets = parseTicketCount(fields.tickets ?? USUAL_TICKETS);
  if (!tickets.ok) return tickets;
  const config = { ...game.value, tickets: tickets.value };
  const { format, balls } = config;
  // The usual count is what a config holds when it does not count.
  if (balls !== FORMATS[format].usualDraw && (fields.until ?? fields.preset) !== undefined) {
    return fail('mixed-draws', 'Give a number of balls, or draw until someone wins; not both.');
  }
  if (fields.preset !== undefined) return withPreset(config, fields);
  if (fields.jackpotLimit !== undefined) {
    return fail('mixed-draws', 'A jackpot limit belongs to the preset bingo-loto.');
  }
  if (fields.until === undefined) return ok(config);
  const isBare = fields.until === true || fields.until === 'true';
  const until = isBare
    ? ok(prizesOf(config).at(-1)!.pattern)
    : parsePattern(FORMATS[format], fields.until);
  return until.ok ? ok({ ...config, until: until.value.id }) : until;
}

/** Reads how many tickets share a draw. */
export function parseTicketCount(input: unknown, most: number = MAX_TICKETS): Result<number> {
  return parseWholeNumber(input, 'The number of tickets', 1, most);
}

/** The link or command that gives someone else this lottery. */
export function lotteryInvitation(config: LotteryConfig, seed: Seed): Invitation {
  const { tickets, until, preset, jackpotLimit = FIRST_JACKPOT_LIMIT } = config;
  const options = {
    ...(tickets !== USUAL_TICKETS && { tickets: String(tickets) }),
    ...(preset ? { preset } : until !== undefined && { until }),
    ...(jackpotLimit !== FIRST_JACKPOT_LIMIT && { 'jackpot-limit': String(jackpotLimit) }),
    ...bingoInvitation(config, seed).options,
  };
  return { path: ['bingo', 'lottery'], options };
}

function withPreset(
  config: LotteryConfig,
  {
    preset: name,
    until = 'full',
    jackpotLimit = FIRST_JACKPOT_LIMIT,
  }: Readonly<Record<string, unknown>>,
): Result<LotteryConfig> {
  const preset = parseChoice(name, 'The preset', { 'bingo-loto': 'bingo-loto' } as const);
  if (!preset.ok) return preset;
  if (config.format !== 'lotto75' || config.pattern !== undefined || until !== 'full') {
    return fail('mixed-draws', 'Bingo Loto has its own format, prizes and draw; leave those out.');
  }
  const limit = parseWholeNumber(jackpotLimit, 'The jackpot limit', 25, 75);
  if (!limit.ok) return limit;
  return ok({ ...config, until, preset: preset.value, jackpotLimit: limit.value });
}
