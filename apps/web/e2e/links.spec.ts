import { expect, type Page } from '@playwright/test';
import { check, downloaded } from './night.ts';
import { alerts, button, open, test } from './table.ts';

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

test('a new night judges the cards that were made last, and warns if it cannot', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await open(page, '/bingo/cards');
  await expect(page.getByRole('figure')).toBeInViewport();
  const [, first] = (await downloaded(page, 'Download CSV')).split(/\r?\n/);
  await expect(page.getByRole('link', { name: 'Host a night with these cards' })).toBeInViewport();

  await page.getByRole('link', { name: 'Host', exact: true }).click();
  await button(page, 'Quick start').click();
  await button(page, 'First ball').click();
  await check(page, 1);
  const cells = first!
    .split(',')
    .slice(1)
    .map((number) => new RegExp(`^${number}\\b`));
  await expect(page.getByRole('dialog').getByRole('cell')).toHaveText(cells);

  for (const path of ['/bingo/night', '/bingo/night?room']) {
    await open(page, path);
    await page.getByRole('radio', { name: '90-ball' }).check();
    await expect(alerts(page)).toContainText('Your latest cards are for 75-ball lotto');
    await page.getByRole('link', { name: 'Play with those cards' }).click();
    await expect(page.getByLabel('Play with the 60 cards that you made')).toBeChecked();
    await expect(page).toHaveURL(new RegExp(`${path.replace('?', '\\?')}=?$`));
  }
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
