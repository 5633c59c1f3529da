import { expect, type Page } from '@playwright/test';
import { audit } from './audit.ts';
import { chooseLanguage, isIn, said, switchOf } from './languages.ts';
import { button, guess, heading, open, test } from './table.ts';

const pathOf = (page: Page) => page.url().replace(/^http:\/\/[^/]+/, '');

test('the server gives each language its pages, manifest and error page', async ({ request }) => {
  const get = (path: string) => request.get(path, { maxRedirects: 0 });
  for (const [path, status, language] of [
    ['/et', 200, 'et'],
    ['/et/bingo/night', 200, 'et'],
    ['/es/room/ABC123', 200, 'es'],
    ['/es/room/ABC123/projector', 200, 'es'],
    ['/es/chess', 404, 'es'],
    ['/es/api/health', 404, 'es'],
    ['/et/index', 404, 'et'],
    ['/et/es', 404, 'et'],
    ['/eta', 404, 'en-GB'],
  ] as const) {
    const reply = await get(path);
    const written = /<html lang="(.*?)"/.exec(await reply.text())?.[1];
    expect([path, reply.status(), written]).toEqual([path, status, language]);
  }
  expect((await get('/et/?seed=a')).headers().location).toBe('/et?seed=a');
  expect((await get('/es/room/ABC123')).headers()['cache-control']).toBe('private, no-store');

  const html = await (await get('/et/bingo/night')).text();
  expect(html).toContain('>Bingoõhtu · Parlour</title>');
  expect(html).toContain(`content="${said('et', 'web.page.description')}"`);
  expect(html).toContain('<link rel="alternate" hreflang="es" href="/es/bingo/night"/>');
  const manifest = await get(/rel="manifest" href="(.*?)"/.exec(html)![1]!);
  expect(await manifest.json()).toMatchObject({ lang: 'et', start_url: '/' });
});

test('links stay in the language, and load no new document', async ({ page }) => {
  await open(page, '/et/bingo');
  await page.evaluate(() => Object.assign(window, { isSame: true }));
  await page.getByRole('link', { name: 'Loterii' }).click();
  await expect(page).toHaveTitle('Bingoloterii · Parlour');
  await page.getByRole('link', { name: 'Parlour' }).click();
  await expect(page).toHaveTitle(said('et', 'web.page.home'));
  expect(pathOf(page)).toBe('/et');
  expect(await page.evaluate(() => 'isSame' in window)).toBe(true);
});

test.describe('in a Mexican browser', () => {
  test.use({ locale: 'es-MX' });

  test('an address with no language opens in Spanish, unseen and with a way back', async ({
    page,
  }) => {
    const drawn: string[] = [];
    page.on('console', (message) => message.type() === 'debug' && drawn.push(message.text()));
    await page.addInitScript(() =>
      new MutationObserver(
        () => document.body && console.debug(document.documentElement.lang),
      ).observe(document, { childList: true, subtree: true }),
    );
    await open(page, '/et/bingo');
    await isIn(page, 'et');
    // However long Spanish takes, there is no English meanwhile.
    await page.route('/es/bulls/duel*', (route) => setTimeout(() => route.continue(), 300));
    await page.evaluate(() => location.assign('/bulls/duel?opponent=easy#top'));
    await isIn(page, 'es');
    expect(pathOf(page)).toBe('/es/bulls/duel?opponent=easy#top');
    expect(new Set(drawn)).toEqual(new Set(['et', 'es']));
    await page.goBack();
    await isIn(page, 'et');

    await open(page, '/chess');
    await expect(heading(page, said('es', 'web.shell.not-found.title'))).toBeVisible();
  });

  test('a link under /en opens in English', async ({ page }) => {
    await page.goto('/en/bingo?seed=a', { waitUntil: 'commit' });
    await expect(page).toHaveTitle('Bingo · Parlour');
    await isIn(page, 'en');
    expect(pathOf(page)).toMatch(/^\/bingo/);
  });

  test('English, once chosen, stays', async ({ page, context }) => {
    await open(page, '/');
    expect(pathOf(page)).toBe('/es');
    await chooseLanguage(page, 'en');
    expect(pathOf(page)).toBe('/');
    const later = await context.newPage();
    await open(later, '/bingo');
    await isIn(later, 'en');
    await open(later, '/et/bingo');
    await isIn(later, 'et');
  });

  test('with storage blocked, the window keeps the choice', async ({ page }) => {
    await page.addInitScript(() => {
      for (const name of ['localStorage', 'sessionStorage']) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Blocked', 'SecurityError');
          },
        });
      }
    });
    await open(page, '/room');
    await isIn(page, 'es');
    await chooseLanguage(page, 'en');
    await open(page, '/bingo/odds');
    await isIn(page, 'en');
  });
});

test('a browser gets the first of its languages that there is, or English', async ({ page }) => {
  for (const [spoken, language] of [
    [['fi', 'de'], 'en'],
    [['fi', 'et-EE', 'en'], 'et'],
    [['en-US', 'es'], 'en'],
  ] as const) {
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, 'languages', { value, configurable: true }),
      spoken,
    );
    await open(page, '/room');
    await isIn(page, language);
  }
});

test('the switch keeps the game, and shared links name no language', async ({ page, baseURL }) => {
  await open(page, '/bulls?secret=2381');
  await guess(page, '1234');
  const before = pathOf(page);
  await chooseLanguage(page, 'et');
  expect(pathOf(page)).toBe(`/et${before}`);
  await expect(page.getByRole('listitem').filter({ hasText: /1\D*2\D*3\D*4/ })).toHaveCount(1);

  await open(page, '/bingo');
  await isIn(page, 'et');
  await button(page, said('et', 'web.play.share')).click();
  await expect(page.getByRole('dialog').getByRole('textbox').first()).toHaveValue(
    new RegExp(`^${baseURL}/bingo\\?`),
  );
});

test("a projector opens in the host's language, and changes alone", async ({ page, context }) => {
  await open(page, '/bingo/night');
  await button(page, 'Quick start').click();
  await expect(button(page, 'Projector')).toBeVisible();
  const night = pathOf(page);
  await open(page, `/et${night}`);
  const opened = context.waitForEvent('page');
  await button(page, said('et', 'web.night.desk.projector')).click();
  const projector = await opened;
  await isIn(projector, 'et');
  await chooseLanguage(projector, 'es');
  expect(await projector.evaluate(() => document.fullscreenElement)).toBeNull();
  await open(page, night);
  await isIn(page, 'en');

  const reopened = projector.waitForEvent('load');
  await button(page, 'Projector').click();
  await reopened;
  await isIn(projector, 'es');
  expect(context.pages()).toHaveLength(2);
});

test('Back does not undo the switch', async ({ page }) => {
  await open(page, '/et/bingo');
  await page.getByRole('link', { name: 'Loterii' }).click();
  await expect(page).toHaveTitle('Bingoloterii · Parlour');
  await chooseLanguage(page, 'en');
  await page.goBack();
  await expect(page).toHaveTitle('Bingo · Parlour');
});

test('a language that is out of reach is refused, and the page stays', async ({ page }) => {
  await open(page, '/bingo');
  await page.context().setOffline(true);
  await switchOf(page).click();
  await button(page, 'Eesti').click();
  await expect(page.getByRole('banner').getByRole('alert')).toContainText('needs a connection');
  await page.context().setOffline(false);
  await page.reload();
  await isIn(page, 'en');
});

test('the switch works by keyboard, and the header fits a small phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const home of ['/qps', '/es', '/et', '']) {
    await open(page, `${home}/room`);
    const links = await page.getByRole('banner').getByRole('link').all();
    for (const control of [...links, switchOf(page)]) {
      await expect(control).toBeInViewport({ ratio: 0.99 });
    }
  }
  await switchOf(page).press('Enter');
  await expect(page.locator(':popover-open button')).toHaveText(['English', 'Eesti', 'Español']);
  await expect(button(page, 'English')).toHaveAttribute('aria-current', 'true');
  await expect(page.locator(':popover-open')).toBeInViewport({ ratio: 1 });
  await audit(page);
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await isIn(page, 'et');
});
