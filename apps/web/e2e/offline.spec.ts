import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, type Page } from '@playwright/test';
import { PAGES } from '../src/shell/pages.ts';
import { chooseLanguage, isIn, switchOf } from './languages.ts';
import { called } from './night.ts';
import { button, clues, coach, duelClues, guess, heading, open, test as base } from './table.ts';

/**
 * A relay to the real server. Closing it cuts off the service worker as well as the page, and it
 * can pass the service worker off as a newer one, or fail as a proxy does.
 */
async function openRelay(target: string) {
  let isNewer = false;
  let fault: number | 'silence' | undefined;
  const server = createServer(async ({ url, headers }, outgoing) => {
    if (fault === 'silence') return;
    if (fault) return void outgoing.writeHead(fault).end('The proxy has no server');
    if (isNewer && url === '/sw.js') {
      const script = await (await fetch(target + url)).text();
      outgoing.setHeader('content-type', 'text/javascript').end(`${script}\n// newer`);
      return;
    }
    request(target + url, { headers }, (answer) => {
      answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers));
    }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    release: () => (isNewer = true),
    failWith: (next: typeof fault) => (fault = next),
    close: () => server.close().closeAllConnections(),
  };
}

const test = base.extend<{ relay: Awaited<ReturnType<typeof openRelay>> }>({
  relay: async ({ baseURL }, use) => {
    const relay = await openRelay(baseURL!);
    await use(relay);
    relay.close();
  },
});

test.use({ serviceWorkers: 'allow' });

async function install(page: Page, address: string) {
  await open(page, address);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

const stored = (page: Page) =>
  page.evaluate(async () => {
    const keys = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(keys)).flat().map(({ url }) => new URL(url).pathname);
  });

const perfectPegs = (page: Page) => heading(page, 'Perfect play takes 4.340 guesses');

test('after one visit to one page, every page works offline', async ({ page, relay }) => {
  await install(page, `${relay.origin}/bingo`);
  relay.close();
  // A page that is not stored shows that the server is out of reach.
  expect(await page.evaluate(() => fetch('/chess').catch(() => 'offline'))).toBe('offline');

  for (const { href, label } of PAGES) {
    await open(page, `${relay.origin + href}?from=elsewhere`);
    await expect(page.getByRole('link', { name: label, exact: true }).first()).toHaveAttribute(
      'aria-current',
      'page',
    );
    await expect(heading(page, 'Something went wrong')).toBeHidden();
  }

  await open(page, `${relay.origin}/bingo/decks?deck=animals`);
  await expect(page.getByRole('img', { name: 'snail' })).toHaveJSProperty('naturalWidth', 32);
  await open(page, `${relay.origin}/?secret=2381`);
  await guess(page, '1234');
  await open(page, `${relay.origin}/bulls/words?secret=cows`);
  await guess(page, 'crow');
  await button(page, 'Coach').click();
  await expect(coach(page)).toContainText('familiar words fit');
  await open(page, `${relay.origin}/bulls/solver?rules=pegs`);
  await expect(perfectPegs(page)).toBeVisible();
  await expect(page.getByRole('img', { name: /^Secrets found/ })).toBeVisible();
  await page.getByRole('link', { name: 'Bingo', exact: true }).click();
  await page.getByRole('link', { name: 'Lottery' }).click();
  await expect(heading(page, 'Winning numbers')).toBeVisible();
});

test('pages and links work while a proxy fails or is silent', async ({ page, relay }) => {
  await install(page, `${relay.origin}/bingo`);
  for (const fault of [502, 503, 504, 'silence'] as const) {
    relay.failWith(fault);
    await open(page, `${relay.origin}/bingo`);
    await page.getByRole('link', { name: 'Lottery' }).click();
    await page.waitForURL(/lottery/);
    await expect(heading(page, 'Winning numbers')).toBeVisible();
  }
});

test('a room that is opened while its server is away comes back with it', async ({
  page,
  relay,
  request,
}) => {
  const created = await request.post('/api/rooms', { data: { game: 'bingo', config: {} } });
  const { code } = await created.json();
  await install(page, `${relay.origin}/bingo`);
  for (const part of ['', '/projector']) {
    relay.failWith(502);
    await page.goto(`${relay.origin}/room/${code}${part}`);
    await expect(heading(page, 'The room is out of reach')).toBeVisible();
    relay.failWith(undefined);
    await expect(page.getByText(code).first()).toBeVisible();
  }
});

test('the coach, the review and a duel work offline', async ({ page, relay }) => {
  await install(page, `${relay.origin}/bingo`);
  relay.close();
  await open(page, `${relay.origin}/bulls?secret=2381`);
  await guess(page, '1234');
  await page.keyboard.type('hh');
  await expect(coach(page)).toContainText(/220 secrets remain.*A best guess is/);
  await guess(page, '2381');
  await button(page, 'Review this round').click();
  await expect(page.getByRole('img', { name: /^Secrets left/ })).toBeVisible();

  await open(page, `${relay.origin}/bulls/duel?opponent=perfect&second`);
  await page.keyboard.type('2381\n');
  await expect(duelClues(page, 'Computer')).toHaveCount(1);
  await page.keyboard.type('0123\n');
  await expect(duelClues(page, 'Computer')).toHaveCount(2);
});

test('workers start on the second load, and only the build is stored', async ({ page }) => {
  await install(page, '/bulls/solver?rules=pegs');
  await page.reload();
  await expect(perfectPegs(page)).toBeVisible();

  const before = await stored(page);
  expect(before).toContain('/bingo');
  for (const path of ['/api/anything', '/room/anything']) {
    await page.evaluate((path) => fetch(path), path);
    await page.goto(path);
  }
  expect(await stored(page)).toEqual(before);
  expect(before.filter((path) => /^\/(api|room)\/(?!CODE)/.test(path))).toEqual([]);
  expect((await page.goto('/api/anything'))?.fromServiceWorker()).toBe(false);
});

test('a new version waits, and the game goes on', async ({ page, relay }) => {
  await install(page, `${relay.origin}/bulls?secret=2381`);
  await guess(page, '1234');
  let loads = 0;
  page.on('load', () => loads++);
  relay.release();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  await guess(page, '5678');
  await expect(clues(page)).toHaveCount(2);
  expect(loads).toBe(0);
});

test.describe('in an Estonian browser', () => {
  test.use({ locale: 'et-EE' });

  test('only Estonian is stored, and every address opens in it', async ({ page, relay }) => {
    await install(page, `${relay.origin}/bingo`);
    const homes = (await stored(page)).filter((path) => /^\/\w{0,2}$/.test(path));
    expect(homes).toEqual(['/et']);
    relay.close();
    for (const path of ['/', '/es/bulls/solver?rules=pegs', '/bulls/solver?rules=pegs']) {
      await page.goto(relay.origin + path);
      await isIn(page, 'et');
    }
    expect(page.url()).toBe(`${relay.origin}/et/bulls/solver?rules=pegs`);
    await expect(heading(page, /4,340/)).toBeVisible();
  });
});

test('offline, a night changes to a stored language, and stays for another', async ({
  page,
  relay,
}) => {
  await install(page, `${relay.origin}/bingo/night`);
  await button(page, 'Quick start').click();
  await button(page, 'First ball').click();
  const balls = await called(page, 1);
  await chooseLanguage(page, 'es');
  await expect.poll(() => stored(page)).toContain('/es');
  relay.close();

  const app = await page.context().newPage();
  await app.goto(relay.origin);
  await isIn(app, 'es');
  await app.close();

  await switchOf(page).click();
  await button(page, 'Eesti').click();
  await expect(page.getByRole('banner').getByRole('alert')).toBeVisible();
  await button(page, 'English').click();
  await isIn(page, 'en');
  expect(await called(page, 1)).toEqual(balls);
});

test('a browser that offers no service worker still plays', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'serviceWorker'));
  await open(page, '/bulls/solver?rules=pegs');
  await expect(perfectPegs(page)).toBeVisible();
});

test('the manifest is linked, and its icons are the size that it says', async ({ page }) => {
  await open(page, '/');
  const href = await page.locator('link[rel=manifest]').getAttribute('href');
  const { icons, display } = await (await page.request.get(href!)).json();
  expect(display).toBe('standalone');
  expect(icons.map(({ sizes }) => sizes)).toEqual(['192x192', '512x512', '512x512']);
  for (const { src, sizes } of icons) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
