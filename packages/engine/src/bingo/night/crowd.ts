import { MAX_SERIES } from '../tickets/arrangements.ts';

/** More claims than the audience's view lists. Its size follows the phones' cards, not the claims. */
export interface Crowd {
  readonly count: number;
  /**
   * Which phones' cards are among them: a bit for each, from serial 10,000 down, six to a digit of
   * Base64, the highest first.
   */
  readonly phones: string;
}

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const BITS = 6;

export function isInCrowd({ phones }: Crowd, serial: number): boolean {
  const digit = DIGITS.indexOf(phones[digitOf(serial)] ?? 'A');
  return (digit & bitOf(serial)) !== 0;
}

/** The digits of `phones`, as numbers, with no card among them. */
export function newFlags(): Uint8Array {
  return new Uint8Array(digitOf(1) + 1);
}

/** Adds a card, and tells whether it is new. Paper ones are flagged too, but never spelt. */
export function flagCard(flags: Uint8Array, serial: number): boolean {
  const before = flags[digitOf(serial)]!;
  flags[digitOf(serial)] = before | bitOf(serial);
  return (before & bitOf(serial)) === 0;
}

export function spellFlags(flags: Uint8Array, phonesFrom: number | undefined): string {
  const codes = flags.slice(0, phonesFrom ? digitOf(phonesFrom) + 1 : 0);
  for (let at = 0; at < codes.length; at++) codes[at] = DIGITS.charCodeAt(codes[at]!);
  return String.fromCharCode.apply(null, codes as unknown as number[]);
}

function digitOf(serial: number): number {
  return Math.floor((MAX_SERIES - serial) / BITS);
}

function bitOf(serial: number): number {
  return 1 << (BITS - 1 - ((MAX_SERIES - serial) % BITS));
}
