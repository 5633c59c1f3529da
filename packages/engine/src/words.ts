import { phrase, type Words } from '@parlour/messages';

/** Counts whole characters, so that a cut never splits an emoji's two halves. */
const LONG_TEXT = /^(.{24}).+/su;

/** Replaces the control and direction characters with which text could take over a terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '\uFFFD');
}

/** Something a user gave us, made short and safe to repeat in a message. */
export function quoted(value: unknown): Words {
  if (value === undefined) return phrase('given.nothing');
  if (typeof value === 'function') return phrase('given.function');
  if (typeof value === 'object' && value !== null) {
    return Array.isArray(value) ? phrase('given.list') : phrase('given.object');
  }
  // eslint-disable-next-line @typescript-eslint/no-base-to-string -- Only primitives are left.
  const short = String(value).replace(LONG_TEXT, '$1…');
  return typeof value === 'string' ? `"${printable(short)}"` : short;
}

export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) {
    return Array.isArray(value) ? 'a list' : 'an object';
  }
  const short = String(value).replace(LONG_TEXT, '$1…');
  if (value === undefined) return 'nothing';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'string' ? `"${printable(short)}"` : short;
}

/** A whole number with thousands separators. `Intl` would cost every command 15 ms to load. */
export function formatNumber(number: number | bigint): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** A number with its noun: "1 bull", "2 guesses". */
export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** Items in a sentence: "1, 2 and 3". */
export function listed(items: readonly (string | number)[], joiner: 'and' | 'or' = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}
