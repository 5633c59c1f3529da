// `npm run fuzz [SEED]`: runs the parsers' properties on many times as many inputs as `npm test`
// does. The seed that it prints repeats a run.
import { randomInt } from 'node:crypto';
import { startVitest } from 'vitest/node';

const TIMES = 150;

const [seed = String(randomInt(2 ** 31))] = process.argv.slice(2);
if (!/^\d{1,10}$/.test(seed)) throw new Error(`The seed must be a whole number, not "${seed}".`);

console.log(`To repeat this run: npm run fuzz -- ${seed}`);
await startVitest('test', [], {
  include: ['packages/*/tests/fuzz{,/*}.test.ts', 'packages/engine/src/**/contract.test.ts'],
  // Of the contract, only the properties about parsing.
  testNamePattern: /^(?!the contract)|gets a value or a sentence/,
  setupFiles: ['tests/fuzz-setup.ts'],
  env: { FUZZ_SEED: seed, FUZZ_TIMES: String(TIMES) },
  testTimeout: 600_000,
  watch: false,
});
