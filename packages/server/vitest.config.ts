import { defineConfig } from 'vitest/config';

// One suite for both databases. The timeouts allow for a busy machine.
export default defineConfig(({ mode }) => ({
  test: {
    globalSetup: mode === 'postgres' ? ['tests/postgres.ts'] : [],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
}));
