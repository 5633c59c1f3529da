import { test as base, expect, type Page } from '@playwright/test';

/** Playwright's `test`, failing on any uncaught error in a page, such as a failed hydration. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const errors: string[] = [];
    context.on('weberror', (error) => errors.push(error.error().message));
    await use(context);
    expect(errors).toEqual([]);
  },
});

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });
export const alerts = (page: Page) =>
  page.getByRole('main').getByRole('alert').filter({ hasText: /\S/ });
export const entry = (page: Page) => page.getByLabel('Your guess');
export const clues = (page: Page) =>
  page.getByRole('group', { name: 'Guesses' }).getByRole('listitem');
export const duelClues = (page: Page, name: string) =>
  page.getByRole('group', { name: `Guesses: ${name}` }).getByRole('listitem');
export const coach = (page: Page) => page.getByRole('region', { name: 'The coach' });
export const ballsDrawn = (page: Page) => page.getByRole('progressbar', { name: 'Balls drawn' });

/** Goes to a page and waits until it can be played. */
export async function open(page: Page, path: string) {
  await page.goto(path);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
}

/** Types a guess and waits for its clue. */
export async function guess(page: Page, code: string) {
  const before = await clues(page).count();
  await entry(page).fill(code);
  await entry(page).press('Enter');
  await expect(clues(page)).toHaveCount(before + 1);
}

/** The link and the command that the page offers. */
export async function shared(page: Page) {
  await button(page, 'Share').click();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  const command = await page.getByLabel('Command', { exact: true }).inputValue();
  await button(page, 'Close').click();
  return { link, command, seed: new URL(link).searchParams.get('seed')! };
}

/** A number with its noun, as English has it: "1 bull", "1,024 winners". */
export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** Until the next frame a closed dialog keeps the focus, and would take the next key. */
export async function closeDialog(page: Page) {
  await page.keyboard.press('Escape');
  await expect(page.locator('dialog')).toHaveCount(0);
}
