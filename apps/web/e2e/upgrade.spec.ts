// A browser that holds version 0.1.0 meets this build. With PARLOUR_RELEASE set to a built checkout
// of that version, its server is used; otherwise its service worker stores this build's pages.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { freePort, whileServing } from '../../../tests/serving.ts';
import { called, openProjector } from './night.ts';
import { button, clues, guess, open, test } from './table.ts';

const { PARLOUR_RELEASE } = process.env;
const OLD_WORKER = readFileSync(new URL('../fixtures/service-worker.v1.txt', import.meta.url));

test.use({ serviceWorkers: 'allow', baseURL: `http://127.0.0.1:${await freePort()}` });

const workers = (page: Page) =>
  page.evaluate(async () => {
    const { active, waiting } = await navigator.serviceWorker.ready;
    return { active: active?.state, waiting: waiting?.state };
  });

const stored = (page: Page) =>
  page.evaluate(async () => {
    const keys = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(keys)).flat().map(({ url }) => url);
  });

/** Two presses within half a second would be taken for a bounce. */
async function call(page: Page) {
  await page.waitForTimeout(600);
  await page.keyboard.press('Space');
}

test('the new version waits for the night to be closed, and keeps the saves', async ({
  context,
  baseURL,
}, { config }) => {
  const current = config.webServer!.url!;
  let isUpgraded = false;

  async function upgradeFrom(release?: string) {
    const relay = createServer(({ url, headers }, outgoing) => {
      const isPretending = !isUpgraded && !release;
      if (isPretending && url === '/sw.js')
        return void outgoing.setHeader('Content-Type', 'text/javascript').end(OLD_WORKER);
      const target = isUpgraded ? current : (release ?? current);
      request(target + url, { headers }, (answer) => {
        const isOldFile = isPretending && answer.statusCode === 404;
        answer.pipe(outgoing.writeHead(isOldFile ? 200 : answer.statusCode!, answer.headers));
      }).end();
    });
    await once(relay.listen(Number(new URL(baseURL!).port), '127.0.0.1'), 'listening');
    try {
      await play(() => relay.close().closeAllConnections());
    } finally {
      relay.close().closeAllConnections();
    }
  }

  async function play(goOffline: () => void) {
    const desk = await context.newPage();
    await open(desk, '/bulls?seed=parlour');
    await desk.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await guess(desk, '1234');
    await open(desk, '/bingo/night');
    await button(desk, 'Quick start').click();
    await expect(button(desk, 'Projector')).toBeVisible();
    await call(desk);
    await called(desk, 1);
    const night = desk.url();
    const oldPage = (await stored(desk)).find((url) => url.includes('/bingo/night?'));
    expect(oldPage).toBeDefined();
    let loads = 0;
    desk.on('load', () => loads++);

    isUpgraded = true;
    await desk.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    // It stores the whole site first.
    await expect
      .poll(() => workers(desk), { timeout: 120_000 })
      .toEqual({ active: 'activated', waiting: 'installed' });
    await call(desk);
    // A window opened now is of the new version, and must follow the old desk.
    const projector = await openProjector(desk);
    await call(desk);
    const balls = await called(desk, 3);
    expect(await called(projector, 3)).toEqual(balls);
    expect(await workers(desk)).toEqual({ active: 'activated', waiting: 'installed' });
    expect(await stored(desk)).toContain(oldPage);
    expect(loads).toBe(0);

    await projector.close();
    await desk.close();
    const page = await context.newPage();
    await expect(async () => {
      await page.goto('about:blank');
      await page.waitForTimeout(500);
      await open(page, '/bingo');
      expect(await workers(page)).toEqual({ active: 'activated', waiting: undefined });
    }).toPass();
    expect(await stored(page)).not.toContain(oldPage);

    goOffline();
    await open(page, night);
    expect(await called(page, 3)).toEqual(balls);
    await open(page, '/bulls');
    await expect(clues(page)).toHaveCount(1);
  }

  if (!PARLOUR_RELEASE) return upgradeFrom();
  await whileServing(join(PARLOUR_RELEASE, 'apps/tui/dist/parlour.js'), upgradeFrom);
});
