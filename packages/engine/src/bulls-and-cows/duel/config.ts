import { list, phrase, type Phrase } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import { parseName } from '../../input.ts';
import { carryOptions, parseOptions, spellOptions, type Options } from '../../options.ts';
import type { Result } from '../../result.ts';
import type { Invitation } from '../../share.ts';
import { checkListable } from '../candidates.ts';
import { RULE_OPTIONS } from '../rule-options.ts';
import type { Rules } from '../rules.ts';

export const OPPONENTS = {
  easy: phrase('duel.opponent.easy'),
  medium: phrase('duel.opponent.medium'),
  perfect: phrase('duel.opponent.perfect'),
  champion: phrase('duel.opponent.champion'),
  friend: phrase('duel.opponent.friend'),
} as const;

export type Opponent = keyof typeof OPPONENTS;

export const OPPONENT_NAMES: Readonly<Record<Opponent, Phrase>> = {
  easy: phrase('duel.opponent.name.easy'),
  medium: phrase('duel.opponent.name.medium'),
  perfect: phrase('duel.opponent.name.perfect'),
  champion: phrase('duel.opponent.name.champion'),
  friend: phrase('duel.opponent.name.friend'),
};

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
    names: OPPONENT_NAMES,
    default: 'medium',
    label: phrase('duel.opponent.label'),
    subject: phrase('duel.opponent.subject'),
    help: phrase('duel.opponent.help', {
      choices: list(Object.keys(OPPONENTS), 'or'),
      usual: 'medium',
    }),
    spell: ({ opponent }) => opponent,
  },
  second: {
    kind: 'switch',
    label: phrase('duel.second.label'),
    subject: phrase('duel.second.subject'),
    help: phrase('duel.second.help'),
    on: phrase('duel.second.on'),
    off: phrase('duel.second.off'),
  },
  paper: {
    kind: 'switch',
    label: phrase('duel.paper.label'),
    subject: phrase('duel.paper.subject'),
    help: phrase('duel.paper.help'),
    on: phrase('duel.paper.on'),
    off: phrase('duel.paper.off'),
    check: (config) =>
      config.opponent !== 'friend' || config.paper ? checkListable(config) : undefined,
  },
};

/** The settings of duels between two devices. */
export const MATCH_OPTIONS: Options<Rules & { readonly name: string }> = {
  ...RULE_OPTIONS,
  name: { kind: 'text', default: '', label: phrase('match.your-name'), parse: parseName },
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
