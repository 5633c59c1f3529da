import { list, phrase, type Words } from '@parlour/messages';
import { shuffle } from '@parlour/rng/shuffle';
import { openStream } from '@parlour/rng/stream';
import type { Game } from '../../game.ts';
import { parseOptions, type Options } from '../../options.ts';
import { fail } from '../../result.ts';
import type { Invitation } from '../../share.ts';
import type { BullsConfig } from '../config.ts';
import { bullsGame, type BullsMove, type BullsState, type BullsView } from '../game.ts';
import { HARD_MODE, RULE_OPTIONS, ruleOptions } from '../rule-options.ts';
import { RULE_SETS, ruleSetName, type Rules } from '../rules.ts';
import type { Code } from '../score.ts';
import { vocabularyOf } from '../vocabulary/vocabulary.ts';
import { describeOutcome } from '../words.ts';
import { dailySeed, parseDay, puzzleNumber, type Day } from './calendar.ts';

/** One day's puzzle. Its rules are `classic`, or those of words. */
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
      if (!config.words && ruleSetName(config) !== 'classic') {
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
  version: 2,
  parseConfig: (input) => parseOptions(DAILY_OPTIONS, input),
  start(config) {
    const round = bullsGame.start(config, dailySeed(config.date));
    return config.words ? { ...round, secret: dailyWord(config) } : round;
  },
};

/** The days go through the words in one shuffled order, so none repeats for years. It is frozen. */
function dailyWord(config: DailyConfig): Code {
  // eslint-disable-next-line no-restricted-syntax -- It is a seed.
  const order = shuffle(openStream('daily words', 'secret'), vocabularyOf(config).familiar);
  return order[(puzzleNumber(config.date) - 1) % order.length]!;
}

export function dailyInvitation(date: Day, rules: Rules = RULE_SETS.classic): Invitation {
  return { path: ['bulls', 'daily'], options: { ...ruleOptions(rules), date } };
}

/** A finished puzzle as text to share. It shows the replies and no digit, so it spoils nothing. */
export function shareResult(config: DailyConfig, view: BullsView, isKnown = false): Words {
  const { date, words, length } = config;
  const { status, clues, hard, assisted } = view;
  const guesses = clues.length;
  const facts = [
    phrase('daily.share.title', { number: puzzleNumber(date) }),
    !!words && phrase('daily.share.words', { length }),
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
