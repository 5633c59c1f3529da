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
