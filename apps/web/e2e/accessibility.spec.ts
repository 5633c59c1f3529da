import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { alerts, button, guess, heading, open, test } from './table.ts';

const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** Checks the page as it stands: axe, no sideways scrolling, and targets of 44 px. */
async function audit(page: Page) {
  const { violations } = await new AxeBuilder({ page }).withTags(TAGS).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
  const layout = await page.evaluate(() => ({
    overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    small: [...document.querySelectorAll<HTMLElement>('a, button, summary, label')]
      .filter((target) => target.checkVisibility())
      .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
      .map(({ outerHTML }) => outerHTML),
  }));
  expect(layout).toEqual({ overflow: 0, small: [] });
}

async function auditDialog(page: Page, name: string) {
  await button(page, name).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await audit(page);
  await page.keyboard.press('Escape');
}

for (const colorScheme of ['light', 'dark'] as const) {
  test.describe(`${colorScheme}, on a phone`, () => {
    test.use({
      colorScheme,
      viewport: { width: 360, height: 640 },
      contextOptions: { reducedMotion: 'reduce' },
    });

    test('Bulls and Cows', async ({ page }) => {
      await open(page, '/bulls?secret=2381');
      await guess(page, '2134');
      await page.keyboard.type('n4n55');
      await page.getByText('Settings').click();
      await page.getByRole('radio', { name: /Custom/ }).check();
      await audit(page);
      for (const name of ['Rules', 'Share', 'Give up']) await auditDialog(page, name);
      await guess(page, '2381');
      await audit(page);
    });

    test('Bingo', async ({ page }) => {
      await open(page, '/bingo?seed=demo&balls=60');
      await audit(page);
      await auditDialog(page, 'Rules');
      await button(page, 'Skip to the end').click();
      await expect(button(page, 'Play again')).toBeVisible();
      await audit(page);
    });

    test('the lottery', async ({ page }) => {
      await open(page, '/bingo/lottery?seed=demo&tickets=100000000');
      await button(page, 'Cancel').click();
      await audit(page);
      await open(page, '/bingo/lottery?seed=demo');
      await expect(heading(page, 'Winners of the corner game')).toBeVisible();
      await audit(page);
    });

    test('the solver', async ({ page }) => {
      await open(page, '/bulls/solver?length=5&symbols=6&repeats');
      await button(page, 'Cancel').click();
      await page.getByText('Rules and clues').click();
      await audit(page);
      await open(page, '/bulls/solver?rules=pegs');
      await expect(heading(page, /^Perfect play/)).toBeVisible();
      await page.getByText('Show the figures').click();
      await page.getByRole('button', { name: /^0 bulls, 1 cow/ }).click();
      await audit(page);
      await auditDialog(page, 'About');
    });

    test('dead ends', async ({ page }) => {
      await open(page, '/chess');
      await audit(page);
      await open(page, '/bingo?balls=0');
      await expect(alerts(page)).toBeVisible();
      await audit(page);
    });
  });
}
