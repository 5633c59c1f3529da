import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../result.ts';
import { parseOutline } from './outline.ts';

test('the entries of a list open as JSON.parse reads them, however they are laid out', () => {
  const entries = fc.array(fc.jsonValue({ maxDepth: 5 }));
  const property = fc.property(entries, fc.nat(4), (records, indent) => {
    const text = JSON.stringify({ '"[{\\': 1, records }, undefined, indent);
    const { top, open } = unwrap(parseOutline(text));
    expect(top.records.map((entry) => unwrap(open(entry)))).toEqual(JSON.parse(text).records);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['['.repeat(100), 'It is nested too deeply.'],
  [`{"records":[${'{},'.repeat(600_000)}{}]}`, 'It holds too much.'],
  [`[${'1,'.repeat(2_000_000)}1]`, 'It holds too much.'],
  ['{"records":[{"moves":[', 'It is not valid JSON.'],
])('junk is refused before it is built (%#)', (text, message) => {
  expect(parseOutline(text).problem.message).toBe(message);
});
