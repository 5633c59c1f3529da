import { defineConfig, mergeConfig } from 'vitest/config';
import shared from '../../scripts/vitest.config.ts';

// One suite for both databases.
export default defineConfig(({ mode }) =>
  mergeConfig(shared, {
    test: { globalSetup: mode === 'postgres' ? ['tests/postgres.ts'] : [], restoreMocks: true },
  }),
);
