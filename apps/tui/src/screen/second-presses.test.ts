import { expect, test, vi } from 'vitest';
import { SecondPresses } from './second-presses.ts';

test.each([
  ['a held key', ['enter', 'enter', '1'], 1],
  ['a meant Enter, followed by a quick guess', ['enter', '1', 'enter'], 2],
])('the key after a late Enter tells what it was: %s', async (_, keys, times) => {
  const run = vi.fn();
  const binding = () => ({ keys: ['enter'], does: 'go', run });
  const presses = new SecondPresses();
  await presses.run({ key: 'enter', at: 0, isPasted: false }, binding);
  const at = performance.now() + 700;
  const late = keys.reduceRight((next, key) => ({ key, at, isPasted: false, next }), undefined);
  await presses.run(late, binding);
  expect(run).toHaveBeenCalledTimes(times);
});
