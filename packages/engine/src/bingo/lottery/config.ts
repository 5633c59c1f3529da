import { phrase } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import {
  carryOptions,
  parseOptions,
  spellOptions,
  type Options,
  type SomeOptions,
} from '../../options.ts';
import { fail, ok, type Failure, type Result } from '../../result.ts';
import type { Invitation } from '../../share.ts';
import {
  BINGO_OPTIONS,
  bingoInvitation,
  MAX_TICKETS,
  parsePatternId,
  prizesOf,
  type BingoConfig,
} from '../config.ts';
import { formatOf } from '../format-of.ts';
import { FORMATS } from '../formats.ts';

export { MAX_TICKETS };

export interface LotteryConfig extends BingoConfig {
  readonly tickets: number;
  /** The id of a pattern. Balls are drawn until some ticket has it, and `balls` does not count. */
  readonly until?: string;
  /** Estonia's prize rules, which also draw until some ticket is full. */
  readonly preset?: 'bingo-loto';
  /** Under that preset, a full ticket within this many balls takes the jackpot. */
  readonly jackpotLimit?: number;
}

export const USUAL_TICKETS = 100;

export const USUAL_LOTTERY: LotteryConfig = {
  format: 'lotto75',
  balls: FORMATS.lotto75.usualDraw,
  tickets: USUAL_TICKETS,
};

/** Where Bingo Loto's jackpot limit starts. It rises while the jackpot is not won. */
export const FIRST_JACKPOT_LIMIT = 41;

const DRAW_OPTIONS = {
  tickets: {
    kind: 'number',
    range: [1, MAX_TICKETS],
    default: USUAL_TICKETS,
    label: phrase('lottery.tickets.label'),
    help: phrase('lottery.tickets.help', { tickets: USUAL_TICKETS }),
  },
  until: {
    kind: 'text',
    argument: phrase('bingo.argument.pattern'),
    bare: true,
    label: phrase('lottery.until.label'),
    help: phrase('lottery.until.help'),
    parse: (input, config) =>
      input === true || input === 'true'
        ? ok(prizesOf(config).at(-1)!.pattern.id)
        : parsePatternId(input, config),
    spell: ({ preset, until }) => (preset ? undefined : until),
  },
  preset: {
    kind: 'choice',
    choices: { 'bingo-loto': phrase('lottery.preset.bingo-loto') },
    label: phrase('lottery.preset.label'),
    help: phrase('lottery.preset.help', { preset: 'bingo-loto' }),
    check: checkDraw,
  },
  jackpotLimit: {
    kind: 'number',
    range: [25, 75],
    default: ({ preset }: LotteryConfig) => preset && FIRST_JACKPOT_LIMIT,
    label: phrase('lottery.jackpot-limit.label'),
    help: phrase('lottery.jackpot-limit.help', { limit: FIRST_JACKPOT_LIMIT }),
    check: ({ preset, jackpotLimit }) =>
      jackpotLimit && !preset
        ? fail('mixed-draws', phrase('lottery.limit-without-preset', { preset: 'bingo-loto' }))
        : undefined,
  },
} as const satisfies SomeOptions<LotteryConfig>;

export const LOTTERY_OPTIONS: Options<LotteryConfig> = { ...BINGO_OPTIONS, ...DRAW_OPTIONS };

/** Reads a lottery's settings. `until: true` means the game's last prize. */
export function parseLotteryConfig(input: unknown): Result<LotteryConfig> {
  const config = parseOptions(LOTTERY_OPTIONS, input);
  if (!config.ok || !config.value.preset) return config;
  return ok(carryOptions(LOTTERY_OPTIONS, { ...config.value, until: 'full' }));
}

export function lotteryInvitation(config: LotteryConfig, seed: Seed): Invitation {
  const options = {
    ...spellOptions(DRAW_OPTIONS, config),
    ...bingoInvitation(config, seed).options,
  };
  return { path: ['bingo', 'lottery'], options };
}

function checkDraw({ format, balls, pattern, until, preset }: LotteryConfig): Failure | undefined {
  // The usual count is what a config holds when it does not count.
  if (balls !== formatOf(format).usualDraw && (until ?? preset)) {
    return fail('mixed-draws', phrase('lottery.balls-and-until'));
  }
  if (!preset || (format === 'lotto75' && !pattern && (until ?? 'full') === 'full'))
    return undefined;
  return fail('mixed-draws', phrase('lottery.preset-with-rules'));
}
