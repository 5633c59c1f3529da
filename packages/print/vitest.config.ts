import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The modules are pure, so files can share a worker. The timeout allows for a busy machine.
  test: { isolate: false, testTimeout: 60_000 },
});
