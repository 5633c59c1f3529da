import {
  describeDay,
  localDay,
  type Day,
  type DiaryDay,
  type Streak,
} from '@parlour/engine/internal/bulls-and-cows';
import { counted } from '@parlour/engine/internal/shared';

export function today(): Day {
  return localDay(new Date());
}

/** "Streak: 3 days (longest 5)." */
export function describeStreak({ current, longest }: Streak): string {
  return `Streak: ${counted(current, 'day')} (longest ${longest}).`;
}

/** "#3, 2026-12-03: won in 5 guesses, late." */
export function describeEntry(day: DiaryDay): string {
  return `#${day.number}, ${day.date}: ${describeDay(day)}.`;
}
