import { expect } from '@playwright/test';
import { button, entry, open, test } from './table.ts';

test('a double press on "Play again" skips no round of a seeded sitting', async ({ page }) => {
  await open(page, '/bulls?seed=parlour');
  await page.keyboard.type('6842\n');
  await button(page, 'Play again').evaluate(async (again: HTMLElement) => {
    again.click();
    // Long enough for React to draw, and too short for the next round to open.
    await Promise.resolve();
    again.click();
  });
  await expect(entry(page)).toBeAttached();
  await expect(page).toHaveURL(/seed=bv1wwmynr3p4pxny$/);
});
