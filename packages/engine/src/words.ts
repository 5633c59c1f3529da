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

/** Text as a search compares it, since nobody in a hurry types capitals or accents. */
export function unaccented(text: string): string {
  // Other scripts' marks are vowels, which tell words apart.
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
}

/** Seconds as "14:05", or "1:14:05". */
export function formatClock(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number): string => String(Math.floor(part)).padStart(2, '0');
  return [...(hours > 0 ? [hours, padded(minutes)] : [minutes]), padded(seconds % 60)].join(':');
}
