import { readFile } from 'node:fs/promises';
import { dealTicket, FORMATS } from '@parlour/engine/internal/bingo';
import { expect, type Page } from '@playwright/test';
import { extractText } from 'unpdf';
import { audit } from './audit.ts';
import { alerts, button, open, test } from './table.ts';

test.use({ locale: 'en-GB' });

const preview = (page: Page) => page.getByRole('img', { name: /^The first page/ });

async function fetchFile(page: Page, kind: 'PDF' | 'CSV') {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, `Download ${kind}`).click(),
  ]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

const pagesOf = async (bytes: Buffer) => (await extractText(new Uint8Array(bytes))).text;
const serialsOf = (text: string) => [...text.matchAll(/No\. (\d+)/g)].map(([, serial]) => +serial!);

test('the PDF has the cards that the form asks for and the preview shows', async ({ page }) => {
  await open(page, '/bingo/cards?seed=friday');
  await page.getByLabel('Title').fill('Jõulubingo Різдво');
  await page.getByLabel('Number of cards').fill('7');
  await expect(page.getByText('7 cards on 2 A4 pages')).toBeVisible();
  const numbers = dealTicket(FORMATS.lotto75, 'friday', 1).flat();
  await expect(preview(page)).toContainText(`No. 1${numbers.join('')}`);

  const { name, bytes } = await fetchFile(page, 'PDF');
  const pages = await pagesOf(bytes);
  expect(name).toBe('bingo-lotto75-1-7.pdf');
  expect(pages.map(serialsOf)).toEqual([
    [1, 2, 3, 4],
    [5, 6, 7],
  ]);
  expect(pages[0]).toContain('Jõulubingo Різдво');
  expect(pages[0]).toContain('Series friday');
  expect(pages[0]!.replace(/\s+/g, ' ')).toContain(numbers.join(' '));
});

test('after a reload, chosen cards of the same series can be made again', async ({ page }) => {
  await open(page, '/bingo/cards');
  await page.getByRole('radio', { name: '90-ball' }).check();
  await expect(page.getByLabel('Cards a page')).toHaveValue('6');
  const lines = String((await fetchFile(page, 'CSV')).bytes)
    .trimEnd()
    .split('\n');
  expect(lines).toHaveLength(61);

  await expect(page).toHaveURL(/seed=/);
  await page.reload();
  await page.getByRole('combobox', { name: 'Print' }).selectOption('serials');
  await page.getByLabel('Serials').fill('41, 5-6');
  const again = String((await fetchFile(page, 'CSV')).bytes)
    .trimEnd()
    .split('\n');
  expect(again).toEqual([0, 5, 6, 41].map((line) => lines[line]));
});

test('what cannot be printed is refused by name', async ({ page }) => {
  await open(page, '/bingo/cards');
  await page.getByLabel('Number of cards').fill('10001');
  await button(page, 'Download PDF').click();
  await expect(alerts(page)).toContainText('from 1 to 10,000, not "10001"');
  await page.getByLabel('Number of cards').fill('4');
  await page.getByLabel('Title').fill('Par\u200bty');
  await button(page, 'Download PDF').click();
  await expect(alerts(page)).toContainText('The title holds an invisible character (U+200B)');
  await page.getByLabel('Number of cards').fill('2001');
  await page.getByLabel('Title').fill('ビンゴ');
  await button(page, 'Download PDF').click();
  await expect(alerts(page)).toContainText('A browser prints up to 2,000 cards at a time.');
});

// The device may lack these scripts' fonts, so only the titles' text and places are checked.
for (const title of ['秋祭りビンゴ大会', 'ערב בינגו <b>2026', `ليلة ${'﷽'.repeat(9)}`]) {
  test(`the browser prints cards titled ${title.slice(0, 4)}`, async ({ page, context }) => {
    await context.addInitScript(() => {
      window.print = () => (document.body.dataset.printed = 'true');
    });
    await open(page, '/bingo/cards?seed=friday');
    await page.getByLabel('Title').fill(title);
    await page.getByLabel('Number of cards').fill('7');
    await button(page, 'Download PDF').click();
    const print = button(page, 'Print 7 cards');
    await expect(print).toBeFocused();
    await expect(alerts(page)).toHaveCount(0);
    const [tab] = await Promise.all([context.waitForEvent('page'), print.click()]);
    await expect(tab.locator('body')).toHaveAttribute('data-printed');
    await expect(tab).toHaveTitle(title);
    expect(await tab.evaluate(() => [...document.fonts].map(({ status }) => status))).toEqual([
      'loaded',
    ]);
    const overruns = await tab
      .locator('[data-room]')
      .evaluateAll((texts: SVGTextElement[]) =>
        texts.map((text) => text.getComputedTextLength() - Number(text.dataset.room)),
      );
    expect(Math.max(...overruns)).toBeLessThan(1);

    const pages = await pagesOf(await tab.pdf({ preferCSSPageSize: true }));
    expect(pages.map(serialsOf)).toEqual([
      [1, 2, 3, 4],
      [5, 6, 7],
    ]);
    const numbers = dealTicket(FORMATS.lotto75, 'friday', 1).flat();
    expect(pages[0]!.replace(/\s+/g, ' ')).toContain(numbers.join(' '));
  });
}

test('the PDF code loads on demand, and a job can be cancelled', async ({ page, context }) => {
  let downloads = 0;
  page.on('download', () => downloads++);
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => scripts.push(response.text().catch(() => '')));
  await open(page, '/bingo/cards');
  await expect(preview(page)).toBeVisible();
  expect((await Promise.all(scripts)).filter((text) => /PDFKit|data-room/.test(text))).toEqual([]);

  // Holding back the worker's scripts keeps the job running for as long as the test needs.
  await context.route('**/*.js', () => {});
  await button(page, 'Download PDF').click();
  await expect(page.getByRole('progressbar', { name: 'Cards made' })).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText('Cancelled. Nothing was downloaded.')).toBeVisible();
  await context.unrouteAll({ behavior: 'ignoreErrors' });
  await fetchFile(page, 'CSV');
  expect(downloads).toBe(1);
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a first PDF can be made offline', async ({ page, context }) => {
    await open(page, '/bingo');
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await context.setOffline(true);
    await context.route('**', (route) => route.abort());
    await open(page, '/bingo/cards');
    expect(await page.evaluate(() => fetch('/chess').catch(() => 'offline'))).toBe('offline');
    expect(await pagesOf((await fetchFile(page, 'PDF')).bytes)).toHaveLength(15);
  });
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing on a ${colorScheme} phone`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize({ width: 360, height: 640 });
    await open(page, '/bingo/cards');
    await fetchFile(page, 'CSV');
    // Higher up, the pinned buttons lie over whatever scrolls under them.
    await page.getByRole('link', { name: 'Host a night' }).scrollIntoViewIfNeeded();
    await audit(page);
  });
}
