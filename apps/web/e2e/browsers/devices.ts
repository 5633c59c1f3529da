import { test as base, expect, type TestInfo } from '@playwright/test';
import type { WebDriver } from 'selenium-webdriver';
import { Device } from './device.ts';
import { launch } from './launch.ts';
import { HALL, startProxy } from './proxy.ts';

const running =
  (width: number, height: number) =>
  async ({ relay }, use, { project }) => {
    const { driver, quit } = await launch(project.name, relay, width, height);
    await use(driver);
    await quit();
  };

/** Lends a device to a test, which fails if any of its pages had an error. */
async function lend(device: Device, use, info: TestInfo) {
  await use(device);
  if (info.status !== 'passed') await device.picture(`failed-${new URL(device.origin).hostname}`);
  const errors = await device.driver.executeScript(
    'const { errors } = sessionStorage; sessionStorage.errors = ""; return errors ?? ""',
  );
  expect(errors).toBe('');
}

/** A laptop that runs the server, and a phone that reaches it over plain HTTP. Journeys share them. */
export const test = base.extend<
  { laptop: Device; phone: Device },
  { relay: string; wide: WebDriver; narrow: WebDriver }
>({
  relay: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const { address, stop } = await startProxy();
      await use(address);
      stop();
    },
    { scope: 'worker' },
  ],
  wide: [running(1200, 700), { scope: 'worker' }],
  narrow: [running(360, 640), { scope: 'worker' }],
  laptop: ({ wide, relay }, use, info) => lend(new Device(wide, `http://${relay}`), use, info),
  async phone({ narrow }, use, info) {
    await lend(new Device(narrow, `http://${HALL}`), use, info);
    expect(await narrow.executeScript('return isSecureContext')).toBe(false);
  },
});
