import { expect } from '@playwright/test';
import { restHand } from './accidents.ts';
import { check } from './night.ts';
import { button, open, test } from './table.ts';

test('cards that went out by link lead to a desk that judges the same cards', async ({ page }) => {
  await open(page, '/bingo/cards?deck=meeting&size=3&links');
  await button(page, 'One by one').click();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  await page.keyboard.press('Escape');
  await button(page, 'Call a game with these cards').click();
  await button(page, 'First call').click();
  const desk = page.url();
  await check(page, 1);
  const faces = page.getByRole('table').locator('[dir=auto]');
  await expect(faces).toHaveCount(9);
  const judged = await faces.allTextContents();

  await page.goBack();
  await restHand(page);
  await button(page, 'Call a game with these cards').click();
  await expect(page).toHaveURL(desk);
  await page.goto(link);
  await button(page, 'Play this card yourself').click();
  await expect(faces).toHaveText(judged);
});
