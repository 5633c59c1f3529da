// Under `npm run fuzz`, gives every property the run's seed and more inputs, and counts them.
import { afterAll, vi } from 'vitest';

const tally = vi.hoisted(() => ({ inputs: 0 }));

vi.mock('fast-check', async (importOriginal) => {
  const { default: fc } = await importOriginal();
  function assert(property, { numRuns: quick = 100 }) {
    const numRuns = quick * Number(process.env.FUZZ_TIMES);
    tally.inputs += numRuns;
    return fc.assert(property, { seed: Number(process.env.FUZZ_SEED), numRuns });
  }
  return { default: { ...fc, assert } };
});

afterAll(() => console.log(`${tally.inputs} inputs`));
