import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { button } from './table.ts';

const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** Checks the page as it stands: axe, no sideways scrolling, and targets of 44 px. */
export async function audit(page: Page) {
  const { violations } = await new AxeBuilder({ page }).withTags(TAGS).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
  const layout = await page.evaluate(() => ({
    overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    small: [...document.querySelectorAll<HTMLElement>('a, button, summary, label')]
      .filter((target) => target.checkVisibility())
      // Ten keys share a phone's width, as on its own keyboard. Axe holds them to 24 px.
      .filter((target) => !target.closest('[data-alphabet]'))
      .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
      .map(({ outerHTML }) => outerHTML),
  }));
  expect(layout).toEqual({ overflow: 0, small: [] });
}

/** Opens a dialog by its button, checks it, and closes it. */
export async function auditDialog(page: Page, name: string) {
  await button(page, name).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await audit(page);
  await page.keyboard.press('Escape');
}
