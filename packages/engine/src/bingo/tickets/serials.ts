import { parseWholeNumber } from '../../input.ts';
import { fail, ok, type Result } from '../../result.ts';
import { quote } from '../../words.ts';
import { MAX_SERIES } from './deal.ts';

/** A set of serials, as ascending ranges that neither overlap nor touch. */
export type Serials = readonly (readonly [first: number, last: number])[];

const LONGEST_LIST = 60_000;

/** Reads one card's serial. It may be written as on the card, with `#` or leading zeros. */
export function parseSerial(input: unknown): Result<number> {
  const bare = typeof input === 'string' ? input.trim().replace(/^(#|№|no\.?) ?/i, '') : input;
  return parseWholeNumber(bare, 'A serial', 1, MAX_SERIES);
}

/** Reads serials and ranges such as `1-80, 95`, in any order. */
export function parseSerials(input: unknown): Result<Serials> {
  if (typeof input !== 'string' || input.length > LONGEST_LIST) {
    return fail('bad-serials', 'Write the serials as a list such as 1-80, 95.');
  }
  const text = input
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replace(/ ?(\p{Pd}|\.\.+|\bto\b) ?/gu, '-');
  // "1,050" and the end of "1-1 200" may well hold a thousands separator.
  const grouped = /(?<!\d)(\d{1,2}[, ]0\d\d|(?<=-)\d[, ]\d{3})(?!\d)/.exec(text);
  if (grouped) {
    return fail(
      'bad-serials',
      `${quote(grouped[0])} could be one serial or two; join the digits, or put a comma and a space between.`,
    );
  }
  const ranges: [number, number][] = [];
  for (const [item] of text.matchAll(/[^ ,;]+/g)) {
    const ends = item.split('-');
    if (ends.length > 2 || ends.includes('')) {
      return fail('bad-serials', `${quote(item)} is not a serial or a range such as 1-80.`);
    }
    const [first, last] = [parseSerial(ends[0]), parseSerial(ends.at(-1))];
    if (!first.ok) return first;
    if (!last.ok) return last;
    if (first.value > last.value) {
      return fail(
        'bad-serials',
        `The range ${quote(item)} runs backwards; put the lower serial first.`,
      );
    }
    ranges.push([first.value, last.value]);
  }
  return ranges.length > 0
    ? ok(mergeSerials(ranges))
    : fail('bad-serials', 'Give at least one serial.');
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
