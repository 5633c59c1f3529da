import type { Seed } from '@parlour/rng/seed';
import { parseName } from '../../input.ts';
import { carryOptions, parseOptions, spellOptions, type Options } from '../../options.ts';
import { ok, type Result } from '../../result.ts';
import type { Invitation } from '../../share.ts';
import { listed } from '../../words.ts';
import { checkListable } from '../candidates.ts';
import { RULE_OPTIONS, type Rules } from '../rules.ts';

export const OPPONENTS = {
  easy: 'Remembers only its last two clues',
  medium: 'Guesses any code that fits its clues',
  perfect: 'Takes the fewest guesses on average',
  friend: 'Another person, on this device',
} as const;

export type Opponent = keyof typeof OPPONENTS;

/** How well the computer plays. */
export type Level = Exclude<Opponent, 'friend'>;

export interface DuelConfig extends Rules {
  readonly opponent: Opponent;
  /** The opponent makes the first guess. */
  readonly second?: true;
  /** People keep their secrets on paper and score by hand. */
  readonly paper?: true;
}

export const DUEL_OPTIONS: Options<DuelConfig> = {
  ...RULE_OPTIONS,
  opponent: {
    kind: 'choice',
    choices: OPPONENTS,
    default: 'medium',
    label: 'Opponent',
    subject: 'The opponent',
    help: `${listed(Object.keys(OPPONENTS), 'or')}; medium by default`,
    spell: ({ opponent }) => opponent,
  },
  second: {
    kind: 'switch',
    label: 'Go second',
    subject: 'Second',
    help: 'let the opponent guess first',
    on: 'Your opponent makes the first guess. A rematch swaps this',
    off: 'You make the first guess. A rematch swaps this',
  },
  paper: {
    kind: 'switch',
    label: 'On paper',
    subject: 'Paper',
    help: 'keep your secret on paper, and score by hand',
    on: 'Tell the game nothing, and score by hand',
    off: 'Type your secret, and guesses at it are scored for you',
    check: (config) =>
      config.opponent !== 'friend' || config.paper ? checkListable(config) : undefined,
  },
};

/** The settings of duels between two devices. */
export const MATCH_OPTIONS: Options<Rules & { readonly name: string }> = {
  ...RULE_OPTIONS,
  name: {
    kind: 'text',
    default: '',
    label: 'Your name',
    parse(input) {
      const name = parseName(input);
      return name.ok ? ok(name.value || 'Player 1') : name;
    },
  },
};

export function parseDuelConfig(input: unknown): Result<DuelConfig> {
  return parseOptions(DUEL_OPTIONS, input);
}

export function rematchConfig(config: DuelConfig): DuelConfig {
  return carryOptions(DUEL_OPTIONS, { ...config, second: !config.second });
}

export function duelInvitation(config: DuelConfig, seed: Seed): Invitation {
  return { path: ['bulls', 'duel'], options: { ...spellOptions(DUEL_OPTIONS, config), seed } };
}
