import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { extractText } from 'unpdf';
import { audit } from './audit.ts';
import { openNight } from './night.ts';
import { alerts, button, test } from './table.ts';

test.use({ locale: 'en-GB' });

const codes = (page: Page) => page.locator('figure path[transform]');

async function sheetsPrinted(page: Page): Promise<string[]> {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download PDF').click(),
  ]);
  return (await extractText(new Uint8Array(await readFile(await file.path())))).text;
}

test('a night takes up books by printing them, mends them, and prints cards after them', async ({
  page,
}) => {
  await page.route('/api/health', (route) => route.fulfill({ json: { status: 'ok' } }));
  await openNight(page, { series: 'fair', games: ['uk90', 'us75'] });
  await button(page, 'Print').click();
  await button(page, 'Books').click();
  await page.getByLabel('Number of books').fill('5');
  await expect(page.getByText('No phone can open localhost.')).toBeVisible();
  await expect(codes(page)).toHaveCount(0);
  await page.locator('summary', { hasText: 'QR code' }).click();
  await page.getByLabel('Address of Parlour').fill('hall.example');
  await expect(codes(page)).toHaveCount(4);
  const sheets = await sheetsPrinted(page);
  expect(sheets).toHaveLength(4);
  expect(sheets[3]).toMatch(/book 5.*Game 2 · Page 2, orange.*Series fair-2/s);
  await expect(page.getByText(/5 (cards|books) in play/)).toBeVisible();
  await audit(page);

  await button(page, 'Programme').click();
  await button(page, 'Add a game').click();
  await button(page, 'Save the programme').click();
  await button(page, 'Print').click();
  await expect(alerts(page)).toContainText('no page in the right format for game 3');
  await page.getByLabel('Only the missing pages').check();
  expect(await sheetsPrinted(page)).toEqual(
    Array(2).fill(expect.stringContaining('Page 3, green')),
  );
  await expect(alerts(page)).toHaveCount(0);

  await button(page, 'Single cards').click();
  await page.getByLabel('Number of cards').fill('2');
  expect((await sheetsPrinted(page))[0]).toMatch(/Series fair(?!-).*No\. 6.*No\. 7/s);
  await expect(page.getByLabel('Cards printed')).toHaveValue('2');
});

test("cards' codes lead to the address that the server advertises", async ({ page }) => {
  const json = { status: 'ok', origin: 'http://hall.example:3000' };
  await page.route('/api/health', (route) => route.fulfill({ json }));
  await page.goto('/bingo/cards');
  await expect(page.locator('summary', { hasText: 'QR code' })).toContainText('hall.example:3000');
  await expect(codes(page)).toHaveCount(4);
});
