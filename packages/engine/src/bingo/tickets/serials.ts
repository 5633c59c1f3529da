import { phrase } from '@parlour/messages';
import { parseWholeNumber } from '../../input.ts';
import { fail, ok, type Result } from '../../result.ts';
import { quoted } from '../../words.ts';
import { MAX_SERIES } from './deal.ts';

/** A set of serials, as ascending ranges that neither overlap nor touch. */
export type Serials = readonly (readonly [first: number, last: number])[];

const LONGEST_LIST = 60_000;

/** Reads one card's serial. It may be written as on the card, with `#` or leading zeros. */
export function parseSerial(input: unknown): Result<number> {
  const bare =
    typeof input === 'string' ? input.trim().replace(/^(#|№|(no|nr|n\.?[º°])\.?) ?/i, '') : input;
  return parseWholeNumber(bare, phrase('tickets.serial'), 1, MAX_SERIES);
}

/** Reads serials and ranges such as `1-80, 95`, in any order. */
export function parseSerials(input: unknown): Result<Serials> {
  if (typeof input !== 'string' || input.length > LONGEST_LIST) {
    return fail('bad-serials', phrase('tickets.serials-not-a-list'));
  }
  const text = input
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replace(/ ?(\p{Pd}|\.\.+|\b(?:to|kuni|al?)\b) ?/gu, '-');
  // "1,050" and the end of "1-1 200" may well hold a thousands separator.
  const grouped = /(?<!\d)(\d{1,2}[, ]0\d\d|(?<=-)\d[, ]\d{3})(?!\d)/.exec(text);
  if (grouped) {
    return fail('bad-serials', phrase('tickets.serials-ambiguous', { given: quoted(grouped[0]) }));
  }
  const ranges: [number, number][] = [];
  for (const [item] of text.matchAll(/[^ ,;]+/g)) {
    const ends = item.split('-');
    if (ends.length > 2 || ends.includes('')) {
      return fail('bad-serials', phrase('tickets.not-a-range', { given: quoted(item) }));
    }
    const [first, last] = [parseSerial(ends[0]), parseSerial(ends.at(-1))];
    if (!first.ok) return first;
    if (!last.ok) return last;
    if (first.value > last.value) {
      return fail('bad-serials', phrase('tickets.range-backwards', { given: quoted(item) }));
    }
    ranges.push([first.value, last.value]);
  }
  return ranges.length > 0
    ? ok(mergeSerials(ranges))
    : fail('bad-serials', phrase('tickets.no-serials'));
}

export function mergeSerials(ranges: Serials): Serials {
  const merged: [number, number][] = [];
  for (const [first, last] of ranges.toSorted(([a], [b]) => a - b)) {
    const before = merged.at(-1);
    if (before && first <= before[1] + 1) before[1] = Math.max(before[1], last);
    else merged.push([first, last]);
  }
  return merged;
}

export function formatSerials(serials: Serials): string {
  return serials.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(', ');
}

export function hasSerial(serials: Serials, serial: number): boolean {
  return serials.some(([first, last]) => serial >= first && serial <= last);
}

export function countSerials(serials: Serials): number {
  return serials.reduce((count, [first, last]) => count + last - first + 1, 0);
}

export function listSerials(serials: Serials): number[] {
  return serials.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, index) => first + index),
  );
}

export function sharedSerials(serials: Serials, others: Serials): Serials {
  return withoutSerials(serials, withoutSerials(serials, others));
}

export function withoutSerials(serials: Serials, others: Serials): Serials {
  const kept: [number, number][] = [];
  for (const [first, last] of serials) {
    let from = first;
    for (const [low, high] of others) {
      if (high < from || low > last) continue;
      if (low > from) kept.push([from, low - 1]);
      from = high + 1;
    }
    if (from <= last) kept.push([from, last]);
  }
  return kept;
}
