import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import { button, closeDialog } from './table.ts';

const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Loading axe takes longer than running it, so a page keeps it for its next audit. */
async function findViolations(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  return page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, TAGS);
}

/** Checks the page as it stands: axe, no sideways scrolling, and targets of 44 px. */
export async function audit(page: Page) {
  expect(await findViolations(page)).toEqual([]);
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
  await closeDialog(page);
}
