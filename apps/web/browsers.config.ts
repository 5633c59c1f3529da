import { defineConfig } from '@playwright/test';
import { served } from './e2e/served.ts';

// Playwright runs the tests, and WebDriver the browsers: Playwright drives only its own builds of them.
export default defineConfig({
  testDir: 'e2e/browsers',
  testMatch: '*.journey.ts',
  projects: [{ name: 'firefox' }, { name: 'webkit' }],
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  webServer: served,
});
