/** Throws unless an argument is a whole number from `low` to `high`. */
export function checkWhole(
  value: number,
  what: string,
  low: number,
  high: number = Number.MAX_SAFE_INTEGER,
): void {
  if (Number.isInteger(value) && value >= low && value <= high) return;
  throw new RangeError(`Expected ${what} from ${low} to ${high}, got ${describe(value)}.`);
}

/** Throws unless an argument is text. */
export function checkText(value: string, what: string): void {
  if (typeof value !== 'string')
    throw new TypeError(`Expected ${what} as text, got ${describe(value)}.`);
}

function describe(value: unknown): string {
  if (value === undefined) return 'nothing';
  return typeof value === 'number' ? String(value) : `a value of type ${typeof value}`;
}
