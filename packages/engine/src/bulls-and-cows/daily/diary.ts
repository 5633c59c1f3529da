import { fail, ok, type Result } from '../../result.ts';
import { Session, type Platform } from '../../session.ts';
import { readShelf, type Shelved } from '../../shelf.ts';
import type { Store } from '../../store.ts';
import type { BullsStatus, BullsView } from '../game.ts';
import { streakOf, type Streak } from '../streaks.ts';
import { describeOutcome } from '../words.ts';
import { dayOfPuzzle, puzzleNumber, type Day } from './calendar.ts';
import { dailyGame, type DailyConfig } from './game.ts';

type Attempt = Shelved<DailyConfig, BullsView>;

/** How one day's puzzle stands. */
export interface DiaryDay {
  readonly date: Day;
  readonly number: number;
  readonly status: BullsStatus | 'unplayed';
  readonly guesses: number;
  readonly assisted: boolean;
  readonly late: boolean;
}

/** Every puzzle so far. */
export interface Diary {
  /** From the first puzzle to today's. */
  readonly days: readonly DiaryDay[];
  /** Days in a row whose puzzle was begun on that day and won. Today cannot break it until lost. */
  readonly streak: Streak;
}

/** Which puzzle to open. */
export interface DailyWish {
  /** The player's own date, from `localDay`. */
  readonly today: Day;
  /** Today unless given. */
  readonly date?: unknown;
  /** Ignored once the day's puzzle has been begun. */
  readonly hard?: unknown;
}

/** The player's puzzles up to today. Without storage, all are unplayed. */
export async function readDiary(store: Store, today: Day): Promise<Diary> {
  const attempts = await attemptsByDay(store);
  const days = Array.from({ length: Math.max(0, puzzleNumber(today)) }, (_, index): DiaryDay => {
    const date = dayOfPuzzle(index + 1);
    const { record, view } = attempts.get(date) ?? {};
    return {
      date,
      number: index + 1,
      status: view?.status ?? 'unplayed',
      guesses: view?.clues.length ?? 0,
      assisted: view?.assisted ?? false,
      late: record?.config.late ?? false,
    };
  });
  const isOpen = ['unplayed', 'playing'].includes(days.at(-1)?.status ?? '');
  const decided = isOpen ? days.slice(0, -1) : days;
  return { days, streak: streakOf(decided.map(({ status, late }) => status === 'won' && !late)) };
}

/** Opens a day's puzzle as the player left it, finished or not. There is one try at each. */
export async function openDaily(
  platform: Platform,
  { today, date = today, hard }: DailyWish,
): Promise<Result<Session<DailyConfig, BullsView>>> {
  const parsed = dailyGame.parseConfig({ date, hard });
  if (!parsed.ok) return parsed;
  const day = parsed.value.date;
  const attempt = (await attemptsByDay(platform.store)).get(day);
  const begun = attempt && (await Session.reopen(dailyGame, platform, attempt.record.id));
  if (begun) return ok(begun);
  if (day > today) return fail('too-soon', `The puzzle for ${day} is not out yet.`);
  const config: DailyConfig = { ...parsed.value, ...(day < today && { late: true }) };
  return ok(await Session.open(dailyGame, platform, { config }));
}

/** How a day went: "won in 5 guesses, with the coach, late". */
export function describeDay({ status, guesses, assisted, late }: DiaryDay): string {
  const outcome = status === 'unplayed' ? 'not played' : describeOutcome(status, guesses);
  return [outcome, assisted && 'with the coach', late && 'late'].filter(Boolean).join(', ');
}

/** Whether the one try at a puzzle is under way or over, which fixes its mode. */
export function isBegun({ status, clues, assisted }: BullsView): boolean {
  return status !== 'playing' || clues.length > 0 || assisted;
}

/** A day may have been played on two devices. Of the attempts at it, the first in the list stands. */
export function firstByDay(attempts: readonly Attempt[]): Map<Day, Attempt> {
  return new Map(attempts.toReversed().map((attempt) => [attempt.record.config.date, attempt]));
}

async function attemptsByDay(store: Store): Promise<Map<Day, Attempt>> {
  const read = (shelf: 'finished' | 'playing'): Promise<Attempt[]> =>
    readShelf(dailyGame, store, shelf).then(
      ({ games }) => games,
      () => [],
    );
  const attempts = [...(await read('finished')), ...(await read('playing'))];
  return firstByDay(attempts.filter(({ view }) => isBegun(view)));
}
