// What every workspace's tests are run with.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Files share a worker, so the engine is loaded once. A test puts back whatever it changes.
    isolate: false,
    unstubEnvs: true,
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Compiled catalogues and kernels are large, and Node can load them as they are.
    server: { deps: { external: [/\/packages\/\w+\/dist\//] } },
    // Generous, so that a busy machine is slow and never wrong.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
