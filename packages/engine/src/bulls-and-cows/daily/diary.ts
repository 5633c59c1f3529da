import { list, phrase, type Words } from '@parlour/messages';
import { formatRecord, type GameRecord } from '../../record.ts';
import { fail, ok, type Result } from '../../result.ts';
import { saveKey } from '../../saves.ts';
import { Session, type Platform } from '../../session.ts';
import { readShelf, type Shelved } from '../../shelf.ts';
import type { Store } from '../../store.ts';
import type { BullsStatus, BullsView } from '../game.ts';
import { findKnown, firstToldAt, readGlimpses } from '../known.ts';
import { RULE_SETS, ruleSetName, type Rules } from '../rules.ts';
import { describeOutcome } from '../words.ts';
import { dayOfPuzzle, daysOnEarth, puzzleNumber, type Day } from './calendar.ts';
import { dailyGame, type DailyConfig } from './game.ts';

type Attempt = Shelved<DailyConfig, BullsView>;

export interface DiaryDay {
  readonly date: Day;
  readonly number: number;
  /** A daily puzzle has no limit on guesses, so it is never lost. */
  readonly status: Exclude<BullsStatus, 'lost'> | 'unplayed';
  readonly guesses: number;
  readonly assisted: boolean;
  readonly late: boolean;
  /** The player had met its secret elsewhere, so it does not count towards the streak. */
  readonly known: boolean;
}

export interface Streak {
  readonly current: number;
  readonly longest: number;
}

export interface Diary {
  /** From the first puzzle to today's. */
  readonly days: readonly DiaryDay[];
  /** Days in a row whose puzzle was begun on that day and won. */
  readonly streak: Streak;
}

export interface DailyWish {
  /** The player's own date, from `localDay`. */
  readonly today: Day;
  /** Today unless given. */
  readonly date?: unknown;
  /** The name of the rules, `classic` unless given. Each has its own puzzle and its own streak. */
  readonly rules?: unknown;
  /** Ignored once the day's puzzle has been begun. */
  readonly hard?: unknown;
}

/** The player's puzzles up to today. Without storage, all are unplayed. */
export async function readDiary(
  store: Store,
  today: Day,
  rules: Rules = RULE_SETS.classic,
): Promise<Diary> {
  const [all, glimpses] = await Promise.all([
    readAttempts(store, rules),
    readGlimpses(store).catch(() => []),
  ]);
  const begun = firstOfEach(all.filter(({ view }) => isBegun(view)));
  const attempts = new Map(begun.map((attempt) => [attempt.record.config.date, attempt]));
  const records = all.map(({ record }) => record);
  const known = findKnown(records, glimpses);
  const days = Array.from({ length: Math.max(0, puzzleNumber(today)) }, (_, index): DiaryDay => {
    const date = dayOfPuzzle(index + 1);
    const { record, view } = attempts.get(date) ?? {};
    return {
      date,
      number: index + 1,
      status: (view?.status ?? 'unplayed') as DiaryDay['status'],
      guesses: view?.clues.length ?? 0,
      assisted: view?.assisted ?? false,
      late: record !== undefined && isLate(record),
      known: record !== undefined && known.has(record),
    };
  });
  return { days, streak: streakOf(decided(days).map(addsToStreak)) };
}

export function wasKnown({ days }: Diary, date: Day): boolean {
  return days[puzzleNumber(date) - 1]?.known ?? false;
}

/** Opens a day's puzzle as the player left it, finished or not. There is one try at each. */
export async function openDaily(
  platform: Platform,
  { today, date = today, rules, hard }: DailyWish,
): Promise<Result<Session<DailyConfig, BullsView>>> {
  const parsed = dailyGame.parseConfig({ date, rules, hard });
  if (!parsed.ok) return parsed;
  const day = parsed.value.date;
  const attempts = (await readAttempts(platform.store, parsed.value)).filter(
    ({ record }) => record.config.date === day,
  );
  const attempt = attempts.find(({ view }) => isBegun(view));
  const begun = attempt && (await Session.reopen(dailyGame, platform, attempt.record.id));
  if (begun) return ok(begun);
  // A friend's link may come from a time zone where it is tomorrow already.
  if (day > today && day > daysOnEarth(platform.now()).latest) {
    return fail('too-soon', phrase('daily.too-soon', { day }));
  }
  const config: DailyConfig = { ...parsed.value, ...(day < today && { late: true }) };
  const id = attempts[0]?.record.id;
  if (attempts[0]) await changeMode(platform.store, attempts[0].record, config);
  return ok(await Session.open(dailyGame, platform, { config, id }));
}

export function streakOf(successes: readonly boolean[]): Streak {
  let current = 0;
  let longest = 0;
  for (const success of successes) {
    current = success ? current + 1 : 0;
    longest = Math.max(longest, current);
  }
  return { current, longest };
}

/** How a day went: "won in 5 guesses, with the coach, late". */
export function describeDay({ status, guesses, assisted, late, known }: DiaryDay): Words {
  const facts = [
    status === 'unplayed' ? phrase('daily.unplayed') : describeOutcome(status, guesses),
    assisted && phrase('daily.assisted'),
    known && phrase('daily.known'),
    late && phrase('daily.late'),
  ];
  return list(facts, ', ');
}

/** Whether the one try at a puzzle is under way or over, which fixes its mode. */
export function isBegun({ status, clues, assisted }: BullsView): boolean {
  return status !== 'playing' || clues.length > 0 || assisted;
}

/** A puzzle may have been played on two devices. Of the attempts at it, the first in the list stands. */
export function firstOfEach(attempts: readonly Attempt[]): Attempt[] {
  const puzzleOf = ({ record: { config } }: Attempt): string => config.date + ruleSetName(config);
  return [...new Map(attempts.toReversed().map((each) => [puzzleOf(each), each])).values()];
}

/** Finished attempts come first, and each kind is in the order of play. */
async function readAttempts(store: Store, rules: Rules): Promise<Attempt[]> {
  const finished = await readShelf(dailyGame, store, 'finished').catch(() => ({ games: [] }));
  const playing = await readShelf(dailyGame, store, 'playing').catch(() => ({ games: [] }));
  return [...finished.games, ...playing.games].filter(
    ({ record }) => ruleSetName(record.config) === ruleSetName(rules),
  );
}

/**
 * Changes a puzzle that is dealt but not begun. With a second record, a window that shows the first
 * would have a second try. A store's faults are reported when the puzzle opens.
 */
async function changeMode(store: Store, record: GameRecord, config: DailyConfig): Promise<void> {
  const key = saveKey(dailyGame, 'playing', record.id);
  await store
    .swap(key, formatRecord(record), formatRecord({ ...record, config }))
    .catch(() => false);
}

/** Goes by the first guess, which may be days after the deal, and allows for any time zone. */
function isLate(record: GameRecord<DailyConfig>): boolean {
  const { date, late = false } = record.config;
  return late || date < daysOnEarth(firstToldAt(record) ?? record.startedAt).earliest;
}

/** The days that count for a streak: not an unfinished today, nor yesterday if still being played. */
function decided(days: readonly DiaryDay[]): readonly DiaryDay[] {
  const [today, yesterday] = days.slice(-2).reverse();
  if (today?.status === 'won' || today?.status === 'given-up') return days;
  return days.slice(0, yesterday?.status === 'playing' && !yesterday.late ? -2 : -1);
}

function addsToStreak({ status, late, known }: DiaryDay): boolean {
  return status === 'won' && !late && !known;
}
