import {
  describeDay,
  localDay,
  type Day,
  type DiaryDay,
  type Streak,
} from '@parlour/engine/internal/bulls-and-cows';
import { t } from '@parlour/messages';

export function today(): Day {
  return localDay(new Date());
}

/** "Streak: 3 days (longest 5)." */
export function describeStreak({ current, longest }: Streak): string {
  return t('terminal.daily.streak', { current, longest });
}

/** "#3, 2026-12-03: won in 5 guesses, late." */
export function describeEntry(day: DiaryDay): string {
  const { number, date } = day;
  return t('terminal.daily.entry', { number, date, outcome: describeDay(day) });
}
