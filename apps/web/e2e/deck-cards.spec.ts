import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { extractText } from 'unpdf';
import { audit } from './audit.ts';
import { openNight } from './night.ts';
import { alerts, button, open, test } from './table.ts';

test.use({ locale: 'en-GB' });

async function fetchFile(page: Page, kind: 'PDF' | 'CSV'): Promise<Buffer> {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, `Download ${kind}`).click(),
  ]);
  return readFile(await file.path());
}

const pagesOf = async (bytes: Buffer) => (await extractText(new Uint8Array(bytes))).text;
const count = (bytes: Buffer, name: string) => bytes.toString('latin1').split(name).length - 1;

test('a linked deck prints its pictures once each, and stays chosen until it is left', async ({
  page,
}) => {
  await open(page, '/bingo/cards?deck=animals&size=3&free=true&seed=zoo');
  await expect(page.locator('figure image')).toHaveCount(4 * 8);
  await audit(page);
  const file = await fetchFile(page, 'PDF');
  const pictures = count(file, '/DCTDecode');
  const pages = await pagesOf(file);
  expect(pages[0]).toMatch(/^Animals.*Series zoo@[0-9a-f]{8}.*No\. 4/s);
  expect(pages[7]).toContain(`Caller's sheet\n${pictures} items`);
  expect(String(await fetchFile(page, 'CSV'))).toMatch(/\n28(,[a-z]+){4},,/);

  await open(page, '/bingo/cards');
  await page.getByRole('checkbox', { name: "Caller's sheet" }).uncheck();
  await expect(page.locator('figcaption')).toHaveText('28 cards on 7 A4 pages');
  await page.getByRole('combobox', { name: 'Deck' }).selectOption('');
  await expect(page.getByRole('radio', { name: '90-ball' })).toBeVisible();
});

test("a night's deck is warned of, and prints what the PDF's fonts lack", async ({ page }) => {
  const words = Array.from({ length: 22 }, (_, at) => `word ${at}`);
  const lost = { face: 'Granny', picture: `${'0'.repeat(32)}.jpg` };
  const deck = { title: 'Party', items: ['שלום', 'Sünnipäevanädalalõpupidu', lost, ...words] };
  await openNight(page, { series: 'fair', games: ['uk90', { deck }] });
  await button(page, 'Print').click();
  await page.getByRole('radio', { name: 'Party, 5×5' }).check();
  await expect(page.getByText('every card holds the same ones')).toBeVisible();
  await expect(alerts(page)).toContainText(/“Sünnipäevanädalalõpupidu” .* Print one card a page/);
  await page.getByLabel('Cards a page').selectOption('1');
  await expect(alerts(page)).toHaveCount(0);
  await button(page, "Show the caller's sheet").click();
  await expect(page.getByRole('img', { name: "Caller's sheet" })).toContainText('25word 21');

  const file = await fetchFile(page, 'PDF');
  // Once for all the cards, and once for the caller's sheet.
  expect(count(file, '/SMask')).toBe(2);
  expect((await pagesOf(file))[59]).toMatch(/^Party.*No\. 60.*Granny/s);
  await expect(alerts(page)).toContainText('One picture is not on this device');
});
