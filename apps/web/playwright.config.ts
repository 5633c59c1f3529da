import { execSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';
import { served } from './e2e/served.ts';

const chromium =
  process.env.CHROMIUM ?? execSync('command -v chromium || echo chromium').toString().trim();

export default defineConfig({
  testDir: 'e2e',
  // Files run side by side against one server. A test that listens takes a free port.
  // Tests spend part of their time waiting, so it takes three to keep two cores busy.
  workers: 3,
  forbidOnly: true,
  reporter: 'list',
  // Generous, so that a busy machine is slow and never wrong.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: served.url,
    // One would answer the requests that tests intercept. offline.spec.ts lets it in.
    serviceWorkers: 'block',
    launchOptions: { executablePath: chromium, args: ['--disable-background-networking'] },
  },
  webServer: served,
});
