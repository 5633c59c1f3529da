import { expect, type Page } from '@playwright/test';
import { check } from './night.ts';
import { button, open, test } from './table.ts';

async function handOutAndHost(page: Page, query: string) {
  await open(page, `/bingo/cards?${query}&links`);
  const host = page.getByRole('link', { name: 'Host a night with these cards' });
  await expect(button(page, 'One by one')).toBeVisible();
  await expect(host).toBeHidden();
  await button(page, 'One by one').click();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  await page.keyboard.press('Escape');
  await host.click();
  return link;
}

test('cards of numbers lead to a night in their format and series', async ({ page }) => {
  await handOutAndHost(page, 'format=uk90&seed=fair');
  await expect(page.getByRole('checkbox', { name: /cards that you made.*fair/ })).toBeChecked();
  await expect(page).toHaveURL('/bingo/night');
});

test('cards that went out by link lead to a desk that judges the same cards', async ({ page }) => {
  const link = await handOutAndHost(page, 'deck=meeting&size=3');
  await button(page, 'Quick start').click();
  await button(page, 'First call').click();
  await check(page, 1);
  const faces = page.getByRole('table').locator('[dir=auto]');
  await expect(faces).toHaveCount(9);
  const judged = await faces.allTextContents();

  await page.goto(link);
  await button(page, 'Play this card yourself').click();
  await expect(faces).toHaveText(judged);
});
