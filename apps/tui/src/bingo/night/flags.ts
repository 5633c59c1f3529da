/** Turns the last-ball rule on. */
export const LAST_BALL = ['--last-ball', 'a claim must include the last ball called'] as const;

/** Gathers the values of a flag that may be repeated. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}
