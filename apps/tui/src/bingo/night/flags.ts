export const LAST_BALL = ['--last-ball', 'a claim must include the last ball called'] as const;

export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}
