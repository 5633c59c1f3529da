import { list, phrase, type Words } from '@parlour/messages';
import type { Game } from '../../game.ts';
import { parseOptions, type Options } from '../../options.ts';
import { fail } from '../../result.ts';
import type { Invitation } from '../../share.ts';
import type { BullsConfig } from '../config.ts';
import { bullsGame, type BullsMove, type BullsState, type BullsView } from '../game.ts';
import { HARD_MODE, RULE_OPTIONS } from '../rule-options.ts';
import { ruleSetName, type Rules } from '../rules.ts';
import { describeOutcome } from '../words.ts';
import { dailySeed, parseDay, puzzleNumber, type Day } from './calendar.ts';

/** One day's puzzle. Its rules are always `classic`. */
export interface DailyConfig extends Rules, Pick<BullsConfig, 'hard'> {
  /** Fixed when the round starts, so that midnight changes nothing in mid-game. */
  readonly date: Day;
  /** Begun after its own day, so that it does not count towards a streak. */
  readonly late?: true;
}

export const DAILY_OPTIONS: Options<DailyConfig> = {
  ...RULE_OPTIONS,
  hard: HARD_MODE,
  date: {
    kind: 'text',
    argument: phrase('option.date.argument'),
    label: phrase('option.date.label'),
    help: phrase('option.date.help'),
    parse: parseDay,
    check: (config) => {
      if (ruleSetName(config) !== 'classic') {
        return fail('not-classic', phrase('daily.not-classic'));
      }
      const date = parseDay(config.date);
      return date.ok ? undefined : date;
    },
  },
  late: { kind: 'switch', label: phrase('option.late.label') },
};

/** A round whose secret comes from the date alone. */
export const dailyGame: Game<DailyConfig, BullsState, BullsMove, BullsView> = {
  ...bullsGame,
  id: 'bulls-daily',
  version: 1,
  parseConfig: (input) => parseOptions(DAILY_OPTIONS, input),
  start: (config) => bullsGame.start(config, dailySeed(config.date)),
};

export function dailyInvitation(date: Day): Invitation {
  return { path: ['bulls', 'daily'], options: { date } };
}

/** A finished puzzle as text to share. It shows the replies and no digit, so it spoils nothing. */
export function shareResult({ date }: DailyConfig, view: BullsView, isKnown = false): Words {
  const { status, clues, hard, assisted } = view;
  const guesses = clues.length;
  const facts = [
    phrase('daily.share.title', { number: puzzleNumber(date) }),
    status === 'won'
      ? phrase('daily.share.won', { guesses })
      : describeOutcome('given-up', guesses),
    hard && phrase('daily.share.hard'),
    assisted && phrase('daily.assisted'),
    isKnown && phrase('daily.known'),
  ];
  const rows = clues.map(
    ({ guess, bulls, cows }) =>
      '🟢'.repeat(bulls) + '🔶'.repeat(cows) + '⬜'.repeat(guess.length - bulls - cows),
  );
  return list([list(facts, ' · '), ...rows], '\n');
}
