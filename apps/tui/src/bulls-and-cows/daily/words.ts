import type { DiaryDay } from '@parlour/engine/bulls-and-cows/daily/diary';
import type { Streak } from '@parlour/engine/bulls-and-cows/streaks';
import { counted } from '@parlour/engine/words';

/** "Streak: 3 days (longest 5)." */
export function describeStreak({ current, longest }: Streak): string {
  return `Streak: ${counted(current, 'day')} (longest ${longest}).`;
}

/** "#3, 2026-12-03: solved in 5 guesses, after its day." */
export function describeDay({ number, date, status, guesses, assisted, late }: DiaryDay): string {
  const count = counted(guesses, 'guess', 'guesses');
  const outcome = {
    unplayed: 'not played',
    playing: `unfinished after ${count}`,
    won: `solved in ${count}`,
    'given-up': `given up after ${count}`,
  }[status];
  const facts = [outcome, assisted && 'with the coach', late && 'after its day'];
  return `#${number}, ${date}: ${facts.filter(Boolean).join(', ')}.`;
}
