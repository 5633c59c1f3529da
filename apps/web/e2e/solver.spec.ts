import { readFile } from 'node:fs/promises';
import {
  formatReply,
  listCandidates,
  RULE_SETS,
  score,
} from '@parlour/engine/internal/bulls-and-cows';
import { expect, type Page } from '@playwright/test';
import { alerts, button, heading, open, test } from './table.ts';

const figures = (page: Page, strategy: string) =>
  page
    .getByRole('table', { name: 'Strategies' })
    .getByRole('row', { name: new RegExp(`^${strategy} `) })
    .getByRole('cell');
const replies = (page: Page) => page.getByRole('list', { name: 'Replies' }).getByRole('button');
const trail = (page: Page) => page.getByRole('list', { name: 'Trail' }).getByRole('button');
const strategy = (page: Page) => page.getByRole('combobox', { name: 'Strategy' });

async function solved(page: Page, query: string) {
  await open(page, `/bulls/solver${query}`);
  await expect(heading(page, /^Perfect play/)).toBeVisible({ timeout: 150_000 });
}

test('on arrival it proves the classic total', async ({ page }) => {
  await solved(page, '');
  await expect(heading(page, 'Perfect play takes 4.932 guesses on average')).toBeVisible();
  await expect(figures(page, 'Optimal').first()).toHaveText('14,914');
  await expect.poll(() => page.workers()).toEqual([]);
});

test('the published totals for pegs appear in the table and the chart', async ({ page }) => {
  await solved(page, '?rules=pegs');
  await expect(figures(page, 'Optimal').first()).toHaveText('5,625');
  await expect(figures(page, 'Knuth')).toHaveText(['5,801', '4.476', '5']);
  await expect(figures(page, 'First')).toHaveText(['7,471', '5.765', '9']);

  const name = 'Secrets found with each number of guesses';
  const bar = (title: string) =>
    page.getByRole('img', { name }).locator('rect', { hasText: title }).getAttribute('height');
  expect(Number(await bar('Knuth, 4: 533')) / Number(await bar('Knuth, 5: 694'))).toBeCloseTo(
    533 / 694,
  );
  await page.getByText('Show the figures').click();
  const knuth = page.getByRole('table', { name }).locator('td:nth-child(3)');
  await expect(knuth).toHaveText(['1', '6', '62', '533', '694', '0', '0', '0', '0']);
  const scroller = page.getByRole('group', { name });
  expect(await scroller.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test('the settings are kept in the address', async ({ page }) => {
  await open(page, '/bulls/solver');
  await page.getByText('Rules and clues').click();
  await page.getByRole('radio', { name: /^Pegs/ }).check();
  await page.getByLabel('Hard mode').check();
  await button(page, 'Solve').click();
  await expect(page).toHaveURL('/bulls/solver?rules=pegs&hard=true');
  await expect(figures(page, 'Optimal').first()).toHaveText('5,660');

  await page.getByLabel('Hard mode').uncheck();
  await page.getByLabel('Cap on guesses').fill('5');
  await button(page, 'Solve').click();
  await expect(page).toHaveURL('/bulls/solver?rules=pegs&max-guesses=5');
  await page.reload();
  await expect(figures(page, 'Optimal')).toHaveText(['5,626', '4.341', '5']);
  await expect(figures(page, 'First')).toHaveText('Over the cap');

  await page.getByText('Rules and clues').click();
  await page.getByRole('radio', { name: /^Classic/ }).check();
  await page.getByLabel('Clues so far').fill('1234=1/1, 5149=0/1 1947=0/1 1837=0/2');
  await button(page, 'Solve').click();
  await expect(page).toHaveURL(/clues=1234/);
  await page.reload();
  await expect(heading(page, 'Perfect play takes 2.250 more guesses')).toBeVisible();
  await expect(heading(page, /^Guess 5/)).toBeVisible();
});

test('a first guess is kept in the address, and every strategy starts with it', async ({
  page,
}) => {
  await open(page, '/bulls/solver?length=4&symbols=12&repeats');
  await page.getByText('Rules and clues').click();
  await page.getByRole('textbox', { name: 'First guess' }).fill('0123');
  await button(page, 'Solve').click();
  await expect(page).toHaveURL(/first=0123/);
  await expect(figures(page, 'Knuth').first()).toHaveText('133,078', { timeout: 150_000 });
  await strategy(page).selectOption('first');
  await expect(heading(page, /^Guess 1 ?: 0123/)).toBeVisible();
});

test('a cap that nothing meets is said to be so', async ({ page }) => {
  await open(page, '/bulls/solver?rules=pegs&max-guesses=3');
  await expect(alerts(page)).toHaveText('No strategy finds every secret within 3 guesses.');
  await expect(heading(page, 'No strategy to show')).toBeVisible();
});

test('a long search warns, shows progress, and keeps the heuristics when cancelled', async ({
  page,
}) => {
  await open(page, '/bulls/solver?length=5&symbols=6&repeats');
  await expect(alerts(page)).toHaveText(/may take minutes or days/);
  await expect(page.getByText(/^Optimal: \d+% · [\d.]+\s/)).toBeVisible({ timeout: 150_000 });
  await button(page, 'Cancel').click();
  await expect(alerts(page)).toHaveText(/^Cancelled after \d/);
  await expect.poll(() => page.workers()).toEqual([]);
  await expect(figures(page, 'Optimal')).toHaveText('Not finished');
  await expect(figures(page, 'Entropy')).toHaveCount(3);

  await button(page, 'Search again').click();
  await expect(figures(page, 'Optimal')).toHaveText('Working…');
});

test('rules that are too large are refused, with what would work', async ({ page }) => {
  await open(page, '/bulls/solver?length=9&symbols=10');
  await expect(alerts(page)).toContainText('length 8 with 10 symbols would work');
  expect(page.workers()).toEqual([]);
  await page.getByRole('link', { name: 'Solve the classic rules' }).click();

  await page.getByText('Rules and clues').click();
  await page.getByRole('radio', { name: /^Custom/ }).check();
  await page.getByLabel(/^Length/).fill('7');
  await button(page, 'Solve').click();
  await expect(alerts(page)).toContainText('up to 65,535 codes, not 181,440');

  await page.getByLabel(/^Length/).fill('5');
  await button(page, 'Solve').click();
  await expect(alerts(page)).toContainText('up to 10,000 secrets, not 15,120');
  await expect(figures(page, 'Optimal')).toHaveText('Too many secrets');
  await expect(figures(page, 'Expected size')).toHaveCount(3, { timeout: 150_000 });
});

test('the tree is walked by pointer and by keyboard', async ({ page }) => {
  await solved(page, '?rules=pegs');
  await strategy(page).selectOption('knuth');
  await expect(heading(page, /^Guess 1 ?: 1122/)).toBeVisible();
  await expect(replies(page)).toHaveCount(13);
  await button(page, '1 bull, 0 cows 256 secrets, then 1344').click();
  await expect(heading(page, /^Guess 2 ?: 1344/)).toBeVisible();
  await expect(page.getByText('256 secrets are possible.')).toBeVisible();

  await page.keyboard.press('ArrowDown');
  await expect(replies(page).first()).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(trail(page)).toHaveCount(2);
  await page.keyboard.press('ArrowLeft');
  await expect(trail(page)).toHaveCount(1);
  await expect(replies(page).first()).toBeFocused();
  await button(page, 'Back to guess 1, 1122: 1 bull, 0 cows').click();
  await expect(trail(page)).toHaveCount(0);

  await page.getByLabel('See it find a secret').fill('3637');
  await button(page, 'Show me').click();
  await expect(alerts(page)).toHaveText('A secret cannot hold 7; use 1 to 6.');
  await page.getByLabel('See it find a secret').fill('3632');
  await button(page, 'Show me').click();
  await expect(heading(page, /^Found with guess \d ?: 3632/)).toBeVisible();
  await expect(trail(page).first()).toHaveAccessibleName(/1122: 1 bull, 0 cows/);
  await strategy(page).selectOption('first');
  await expect(trail(page).first()).toHaveAccessibleName(/1111: 0 bulls, 0 cows/);
  await expect(heading(page, /^Found with guess \d ?: 3632/)).toBeVisible();
  await strategy(page).selectOption('knuth');
  await button(page, 'Back to the start').click();
  await expect(replies(page)).toHaveCount(13);
});

test('the downloaded tree finds every secret in the optimal total', async ({ page }) => {
  await solved(page, '?rules=pegs');
  const downloading = page.waitForEvent('download');
  await button(page, 'Download JSON').click();
  const file = await downloading;
  expect(file.suggestedFilename()).toBe('bulls-optimal-tree.json');
  const tree = JSON.parse(await readFile(await file.path(), 'utf8'));
  const guesses = (node, secret) =>
    node.guess === secret
      ? 1
      : 1 + guesses(node.next[formatReply(score(secret, node.guess))], secret);
  const secrets = listCandidates(RULE_SETS.pegs, []);
  expect(secrets.reduce((total, secret) => total + guesses(tree, secret), 0)).toBe(5625);
});
