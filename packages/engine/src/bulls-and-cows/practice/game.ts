import { list, phrase } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import type { Game } from '../../game.ts';
import { parseOptions, spellOptions, type Options } from '../../options.ts';
import { fail } from '../../result.ts';
import type { Invitation } from '../../share.ts';
import { bullsGame, type BullsMove, type BullsState, type BullsView } from '../game.ts';
import { RULE_OPTIONS } from '../rule-options.ts';
import { ruleSetName, type Rules } from '../rules.ts';
import { LEVELS, type PuzzleLevel } from './difficulty.ts';
import { makePuzzle } from './puzzle.ts';

export interface PuzzleConfig extends Rules {
  readonly level: PuzzleLevel;
}

const TRIES = 3;

export const LEVEL_NAMES = {
  easy: phrase('practice.level.name.easy'),
  medium: phrase('practice.level.name.medium'),
  hard: phrase('practice.level.name.hard'),
} as const;

export const PUZZLE_OPTIONS: Options<PuzzleConfig> = {
  ...RULE_OPTIONS,
  level: {
    kind: 'choice',
    choices: LEVELS,
    names: LEVEL_NAMES,
    default: 'easy',
    label: phrase('practice.level.label'),
    subject: phrase('practice.level.subject'),
    help: phrase('practice.level.help', {
      choices: list(Object.keys(LEVELS), 'or'),
      usual: 'easy',
    }),
    // Small rules have no hard puzzle, and large ones take too long to grade.
    check: (config) =>
      ruleSetName(config) ? undefined : fail('not-named', phrase('practice.not-named')),
  },
};

/** A round that starts with clues which leave one secret. It stays out of the statistics. */
export const puzzleGame: Game<PuzzleConfig, BullsState, BullsMove, BullsView> = {
  ...bullsGame,
  id: 'bulls-puzzle',
  version: 1,
  parseConfig: (input) => parseOptions(PUZZLE_OPTIONS, input),
  start(config, seed) {
    const { secret, clues } = makePuzzle(config, config.level, seed);
    const posed = clues.length;
    return { ...bullsGame.start(config, seed), secret, clues, posed, guesses: posed + TRIES };
  },
};

export function puzzleInvitation(config: PuzzleConfig, seed: Seed): Invitation {
  return {
    path: ['bulls', 'practice'],
    options: { ...spellOptions(PUZZLE_OPTIONS, config), seed },
  };
}
