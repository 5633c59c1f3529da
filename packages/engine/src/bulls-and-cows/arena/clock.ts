// The engine's only clock: a bot that hangs can be told from one that thinks in no other way.
declare const performance: { now(): number };
declare function setTimeout(act: () => void, milliseconds: number): unknown;
declare function clearTimeout(timer: unknown): void;

export function secondsNow(): number {
  return performance.now() / 1000;
}

/** What some work gives, or nothing if it takes longer than `seconds`. */
export async function within<Value>(
  seconds: number,
  work: Promise<Value>,
): Promise<Value | undefined> {
  let timer: unknown;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), 1000 * seconds);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}
