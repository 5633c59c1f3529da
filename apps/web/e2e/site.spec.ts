// `npm run site`, from a plain file server under a sub-path. One build serves every test.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { shippedDecks } from '@parlour/client/internal/decks';
import { expect } from '@playwright/test';
import { PAGES } from '../src/shell/pages.ts';
import { chooseLanguage, isIn, said } from './languages.ts';
import { awardTo, called, check, chooseFile, nightFile, openProjector, press } from './night.ts';
import { PHONE } from './rooms.ts';
import { alerts, button, guess, heading, open, shared, test as base } from './table.ts';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

let root: string;
const inSite = (name = '') => join(root, 'games/parlour', name);
const writeSite = (...flags: string[]) =>
  spawnSync(process.execPath, ['--import=tsx', 'scripts/site.ts', ...flags], {
    encoding: 'utf8',
    env: { ...process.env, PARLOUR_LANGUAGES: 'en,et' },
  });

/**
 * It has no redirects, rewrites or headers of its own. Every file that is asked for must exist,
 * except `chess`, for which it gives its one error page.
 */
const test = base.extend<{ host: { site: string; close: () => void } }>({
  host: async ({ context }, use) => {
    const faults: string[] = [];
    context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    const server = createServer(({ url }, response) => {
      const file = join(root, new URL(url!, 'http://host').pathname.replace(/\/$/, '/index.html'));
      if (statSync(file, { throwIfNoEntry: false })?.isFile()) {
        response.setHeader('Content-Type', TYPES[extname(file)] ?? 'application/octet-stream');
        response.end(readFileSync(file));
      } else if (url!.endsWith('/chess')) {
        response.writeHead(404, { 'Content-Type': 'text/html' });
        response.end(readFileSync(inSite('404.html')));
      } else {
        faults.push(url!);
        response.writeHead(404).end();
      }
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const close = () => server.close().closeAllConnections();
    await use({ site: `http://127.0.0.1:${server.address().port}/games/parlour`, close });
    close();
    expect(faults).toEqual([]);
  },
});

test.use({ serviceWorkers: 'allow' });
test.describe.configure({ mode: 'serial' });

test.beforeAll(() => {
  test.setTimeout(900_000);
  root = mkdtempSync(join(tmpdir(), 'parlour-site-'));
  mkdirSync(inSite(), { recursive: true });
  const earlier = { '.parlour-files': 'stale.js', 'stale.js': '', CNAME: 'bingo.example.org' };
  for (const [name, text] of Object.entries(earlier)) writeFileSync(inSite(name), text);
  const { status, stderr } = writeSite('--out', inSite(), '--base', '/games/parlour/');
  expect(status, stderr).toBe(0);
});
test.afterAll(() => rmSync(root, { recursive: true }));

test('it replaces an earlier site, and touches no other file', async ({ request }) => {
  expect(existsSync(inSite('stale.js'))).toBe(false);
  expect(readFileSync(inSite('CNAME'), 'utf8')).toBe('bingo.example.org');
  expect(await (await request.get('/bingo')).text()).toContain('src="/_next/static/');

  expect(writeSite('--out', root)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${root} holds other files; choose an empty or new folder.`),
  });
  expect(readdirSync(root)).toEqual(['games']);
  expect(writeSite('--out', inSite(), '--base', 'parlour').stderr).toContain('such as /parlour');
});

test('links, workers, the manifest and the policy hold under the base', async ({ page, host }) => {
  await open(page, `${host.site}/`);
  await page.getByRole('link', { name: 'Solver' }).click();
  await expect(heading(page, /^Perfect play takes/)).toBeVisible();
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await guess(page, '1234');
  const { link } = await shared(page);
  expect(link).toContain(`${host.site}/bulls/?`);
  await open(page, link);
  expect((await shared(page)).link).toBe(link);

  await open(page, `${host.site}/bingo/cards/`);
  await Promise.all([page.waitForEvent('download'), button(page, 'Download PDF').click()]);

  const href = await page.locator('link[rel=manifest]').getAttribute('href');
  const get = (path: string) => page.request.get(new URL(path, host.site).href);
  const { start_url: start, icons, shortcuts } = await (await get(href!)).json();
  expect(start).toBe('/games/parlour/');
  for (const { src, url } of [...icons, ...shortcuts]) await expect(await get(src ?? url)).toBeOK();

  await expect(page.locator('meta[http-equiv=Content-Security-Policy]')).toHaveAttribute(
    'content',
    /^default-src 'self'/,
  );
});

test('another language is under the base, and shares its large files', async ({ page, host }) => {
  await page.goto(`${host.site}/et/chess`);
  await expect(heading(page, said('et', 'web.shell.not-found.title'))).toBeVisible();
  await open(page, `${host.site}/`);
  await chooseLanguage(page, 'et');
  expect(page.url()).toBe(`${host.site}/et/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const isStored = () => caches.match(location.href, { ignoreSearch: true }).then(Boolean);
  await expect.poll(() => page.evaluate(isStored)).toBe(true);
  host.close();
  await page.goto(`${host.site}/bingo/cards/`);
  await isIn(page, 'et');
  expect(page.url()).toContain(`${host.site}/et/bingo/cards/`);

  // The PDF library, and React twice: under a base, Next compiles English's copy a little apart.
  const chunks = inSite('_next/static/chunks');
  const large = readdirSync(chunks).filter((name) => statSync(join(chunks, name)).size > 200_000);
  expect(large).toHaveLength(3);
});

test('rooms say that they need a server', async ({ page, host }) => {
  await open(page, `${host.site}/room/`);
  await expect(alerts(page)).toContainText('Rooms need a server');
  for (const path of ['/bingo/night/', '/bingo/night/?room', '/bulls/duel/']) {
    await page.goto(host.site + path);
    await expect(page.getByText(/^Rooms need a server/)).toBeVisible();
    await expect(page.getByRole('button', { name: /Open a room|Friend by link/ })).toBeHidden();
  }
});

test('Bingo over a video call needs only links', async ({ page, context, browser, host }) => {
  const { deck } = shippedDecks('en').find(({ id }) => id === 'animals')!;
  await context.grantPermissions(['clipboard-read']);
  await open(page, `${host.site}/bingo/night/`);
  await chooseFile(page, "Open a night's file", nightFile({ deck, size: 3, prizes: ['line'] }));
  await button(page, 'Print').first().click();
  await page.getByText('Cards by link').click();
  await button(page, 'One by one').click();
  await button(page, 'Next card').click();
  await expect(page.getByRole('dialog', { name: 'Card 2' }).getByRole('img')).toBeVisible();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  await page.reload();
  await page.getByText('Cards by link').click();
  await expect(page.getByText('2 cards handed out: 1-2.')).toBeVisible();
  await page.getByLabel('Cards to hand out').fill('2-4');
  await button(page, 'All as a list').click();
  await button(page, 'Copy all').click();
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  expect(lines).toEqual([`Card 2\t${link}`, expect.any(String), expect.stringMatching(/^Card 4/)]);
  await page.keyboard.press('Escape');
  await expect(page.getByLabel('Cards printed')).toHaveValue('4');

  // The player's phone is in Estonian, and the chat cuts their link short at first.
  const phone = await (await browser.newContext({ ...PHONE, locale: 'et' })).newPage();
  await phone.goto(link.slice(0, -9));
  await expect(alerts(phone)).toHaveText(said('et', 'tickets.damaged-card-link'));
  await phone.goto(phone.url() + link.slice(-9));
  const pictures = phone.getByRole('table').getByRole('img');
  await expect(pictures).toHaveCount(9);
  await expect(pictures.last()).not.toHaveJSProperty('naturalWidth', 0);
  const faces = await pictures.evaluateAll((all) => all.map(({ alt }) => alt));
  const marks = phone.getByRole('button', { pressed: true });
  const lineOf = (heard: string[]) =>
    ['012', '345', '678', '036', '147', '258', '048', '246'].some((line) =>
      [...line].every((cell) => heard.includes(faces[cell])),
    );

  await button(page, 'Calling').click();
  await expect(button(page, 'First call')).toBeVisible();
  const board = page.getByRole('list', { name: 'Called so far' });
  const heard: string[] = [];
  await page.clock.install();
  while (!lineOf(heard)) {
    await press(page, 'PageDown');
    await expect(board.getByRole('listitem')).toHaveCount(heard.length + 1);
    heard.push((await board.locator('[data-latest] > *').getAttribute('aria-label'))!);
    const cell = faces.indexOf(heard.at(-1)!);
    if (cell >= 0) await phone.getByRole('table').getByRole('button').nth(cell).tap();
  }
  await phone.reload();
  await expect(marks).toHaveCount(faces.filter((face) => heard.includes(face)).length);
  await check(page, 2);
  await awardTo(page, 'Mari');

  // The host may play too, and each card has its own marks.
  await page.goto(link);
  await button(page, 'Play this card yourself').click();
  await expect(heading(page, 'No marks')).toBeVisible();
  await phone.goto(lines[1]!.split('\t')[1]!);
  await expect(pictures).toHaveCount(9);
  await expect(marks).toHaveCount(0);
  await phone.context().close();
});

test('after one visit, every page and a night work offline', async ({ page, host }) => {
  await open(page, `${host.site}/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  host.close();
  for (const { href, label } of PAGES) {
    await open(page, `${host.site + href}?from=elsewhere`);
    const link = page.getByRole('link', { name: label, exact: true }).first();
    await expect(link).toHaveAttribute('aria-current', 'page');
    await expect(heading(page, 'Something went wrong')).toBeHidden();
  }
  await open(page, `${host.site}/bingo/lottery/`);
  await expect(heading(page, 'Winning numbers')).toBeVisible();

  await page.getByRole('link', { name: 'Host', exact: true }).click();
  await button(page, 'Quick start').click();
  const projector = await openProjector(page);
  expect(projector.url()).toContain(`${host.site}/bingo/night/projector/?id=`);
  await button(page, 'First ball').click();
  expect(await called(projector, 1)).toEqual(await called(page, 1));

  const series = (await page.getByText(/^series \w+$/).textContent())!.slice('series '.length);
  await open(page, `${host.site}/bingo/card/?series=${series}&format=us75&card=3`);
  await expect(page.getByText(/^No win\. Card 3/)).toBeVisible();
});
