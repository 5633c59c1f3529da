export interface Streak {
  readonly current: number;
  readonly longest: number;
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
