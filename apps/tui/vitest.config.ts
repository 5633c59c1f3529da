import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

// These tests start whole processes, which a busy machine may keep waiting.
export default defineConfig({
  test: {
    // A test that names no data folder must still keep out of the developer's own.
    env: { PARLOUR_DATA: resolve('node_modules/.cache/data') },
    testTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
