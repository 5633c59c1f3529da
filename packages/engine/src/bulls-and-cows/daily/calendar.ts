/* eslint-disable no-restricted-globals -- `Date` only counts days here; it never reads the clock. */
import { phrase } from '@parlour/messages';
import { fail, ok, type Result } from '../../result.ts';
import { quoted } from '../../words.ts';

/** A calendar date as YYYY-MM-DD. It belongs to no time zone, so daylight saving cannot move it. */
export type Day = string;

/** The day of puzzle number 1. */
const FIRST_DAY: Day = '2026-12-01';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** The date on the player's own calendar at a moment. */
export function localDay(moment: Pick<Date, 'getFullYear' | 'getMonth' | 'getDate'>): Day {
  return dayAt(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

/** The dates in the last and the first time zone, UTC−12 and UTC+14, at a time in a record. */
export function daysOnEarth(time: string): { earliest: Day; latest: Day } {
  const moment = Date.parse(time);
  return { earliest: dayAt(moment - 12 * HOUR_MS), latest: dayAt(moment + 14 * HOUR_MS) };
}

/** The seed of a day's secret. It must never change. */
export function dailySeed(day: Day): string {
  return `daily ${day}`;
}

/** Reads a date that has a puzzle. */
export function parseDay(input: unknown): Result<Day> {
  const day = typeof input === 'string' ? input.trim() : '';
  const time = /^\d{4}-\d\d-\d\d$/.test(day) ? Date.parse(day) : NaN;
  if (Number.isNaN(time) || dayAt(time) !== day) {
    return fail(
      'not-a-date',
      phrase('daily.not-a-date', { given: quoted(input), example: FIRST_DAY }),
    );
  }
  if (day < FIRST_DAY) return fail('too-early', phrase('daily.too-early', { day: FIRST_DAY }));
  return ok(day);
}

export function puzzleNumber(day: Day): number {
  return (Date.parse(day) - Date.parse(FIRST_DAY)) / DAY_MS + 1;
}

export function dayOfPuzzle(number: number): Day {
  return dayAt(Date.parse(FIRST_DAY) + (number - 1) * DAY_MS);
}

/** A time in each day of a week, from Monday, for naming the weekdays. Read them in UTC. */
export const WEEKDAYS: readonly number[] = [4, 5, 6, 7, 8, 9, 10].map((day) => day * DAY_MS);

/** The day of the week, from 0 for Monday. */
export function weekday(day: Day): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

function dayAt(time: number): Day {
  return new Date(time).toISOString().slice(0, 10);
}
