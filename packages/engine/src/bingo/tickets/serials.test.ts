import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatSerials, mergeSerials, parseSerials, withoutSerials } from './serials.ts';

test('taking serials away leaves just the others', () => {
  const list = fc.uniqueArray(fc.integer({ min: 1, max: 20 }), { size: 'medium' });
  const setOf = (serials) => mergeSerials(serials.map((serial) => [serial, serial]));
  const property = fc.property(list, list, (some, others) => {
    const kept = some.filter((serial) => !others.includes(serial));
    expect(withoutSerials(setOf(some), setOf(others))).toEqual(setOf(kept));
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['1-80, 95', '1-80, 95'],
  ['95;1 – 80\r\n', '1-80, 95'],
  ['#007 8 9..12, 11 to 20,21', '7-21'],
  ['1,100', '1, 100'],
  ['1-80,195', '1-80, 195'],
])('%j is %s', (text, tidy) => {
  expect(formatSerials(parseSerials(text).value)).toBe(tidy);
});

test.each([
  ['80-1', 'runs backwards'],
  ['1-8O', 'not "8O"'],
  ['5-', '"5-" is not a serial or a range'],
  ['1-10001', 'from 1 to 10,000'],
  ['1-1,000', 'could be one serial or two'],
  ['1-1,200', '"1,200" could be one serial or two'],
  ['1-1\u00a0200', '"1 200" could be one serial or two'],
  [' , ', 'at least one'],
])('%j is refused', (text, cause) => {
  expect(parseSerials(text).problem.message).toContain(cause);
});
