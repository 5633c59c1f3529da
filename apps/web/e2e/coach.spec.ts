import { expect } from '@playwright/test';
import { alerts, button, clues, coach, guess, heading, open, shared, test } from './table.ts';

test('the coach counts, hints in steps, and stays for the next round', async ({ page }) => {
  await open(page, '/bulls?secret=2381');
  await guess(page, '4567');
  expect(page.workers()).toEqual([]);
  await button(page, 'Coach').click();
  // 5 × 4 × 3 × 2 codes are made of 1, 2, 3, 8 and 9.
  await expect(coach(page)).toHaveText(/^120 secrets remain.Hint$/);
  await button(page, 'Hint').click();
  await expect(coach(page)).toHaveText(/4, 5, 6 and 7 cannot be in the secret.Best guess$/);
  await button(page, 'Best guess').click();
  await expect(coach(page)).toContainText(/A best guess is \d{4}/);
  // The guess that follows a best guess is never faulted.
  await page.keyboard.type('1289\n1234\n');
  await expect(page.getByText(/^1234 does not fit clue 1/)).toBeVisible();
  await expect(coach(page)).toHaveText(/^\d+ secrets remain.Hint$/);
  await guess(page, '2381');
  await button(page, 'Play again').click();
  await expect(coach(page)).toContainText('3,024 secrets remain.');
  await page.keyboard.press('c');
  await expect(coach(page)).toBeHidden();
});

test('a coach that cannot load says so, and the round goes on', async ({ page }) => {
  await open(page, '/bulls?secret=2381');
  await page.route('**/_next/**', (route) => route.abort());
  await button(page, 'Coach').click();
  await expect(alerts(page)).toHaveText(/The coach could not be reached/);
  await guess(page, '2381');
});

test('hard mode refuses a guess that does not fit, at no cost', async ({ page }) => {
  await open(page, '/bulls?seed=parlour');
  await page.getByText('Settings').click();
  await page.getByLabel('Hard mode').check();
  await button(page, 'Play these rules').click();
  await expect(page).toHaveURL('/bulls?hard=true&seed=parlour');
  await expect(page.getByText('Hard mode.')).toBeVisible();
  await guess(page, '1234');
  await page.keyboard.type('1243\n');
  await expect(alerts(page)).toHaveText(/^Hard mode: 1243 does not fit clue 1/);
  await expect(clues(page)).toHaveCount(1);
});

test('the devious opponent gives way only when one secret is left', async ({ page }) => {
  await open(page, '/bulls?devious&length=1&symbols=3');
  await guess(page, '2');
  await guess(page, '1');
  await page.reload();
  await expect(clues(page)).toHaveText([/0 bulls/, /0 bulls/]);
  await guess(page, '3');
  await expect(heading(page, 'You cracked it in 3 guesses!')).toBeVisible();
  await button(page, 'Play again').click();
  await expect(page.getByText('Devious opponent.')).toBeVisible();
});

test('a review grades each guess, and a second try keeps the earlier clues', async ({ page }) => {
  await open(page, '/bulls?secret=2381');
  for (const code of ['1234', '5678', '2381']) await guess(page, code);
  await button(page, 'Review this round').click();
  await expect(page.getByRole('list', { name: 'Graded guesses' }).getByRole('listitem')).toHaveText(
    [
      /best.*Left220Best1234Lost0.00/,
      /costly.*Left132Best2516Lost0.54/,
      /It was 1 of 132 secrets left.*Luck\+/,
    ],
  );
  await button(page, 'Try again from guess 2').click();
  await expect(heading(page, 'Second try')).toBeVisible();
  await expect(clues(page)).toHaveText([/^1234/]);
  expect(page.url()).not.toContain('2381');
  await page.reload();
  await expect(clues(page)).toHaveText([/^1234/]);
  await guess(page, '2381');
  await button(page, 'Review this round').click();
  await button(page, 'Try again from guess 1').click();
  await expect(clues(page)).toHaveCount(0);
  await page.reload();
  await guess(page, '2381');
  await expect(heading(page, 'You cracked it in 1 guess!')).toBeVisible();
});

test('a chosen secret leaves the address bar, and its round survives a reload', async ({
  page,
}) => {
  await open(page, '/bulls?secret=2381');
  await expect(page).toHaveURL(/\/bulls\?challenge=\w+$/);
  expect(JSON.stringify(await shared(page))).not.toContain('2381');
  await guess(page, '1234');
  await page.reload();
  await expect(clues(page)).toHaveText([/0 bulls, 3 cows/]);
});

test('a challenge link carries a secret of its maker, under their rules', async ({ page }) => {
  await open(page, '/bulls?rules=pegs&hard');
  await page.getByText('Challenge a friend').click();
  await page.getByLabel('A secret for them').fill('6617');
  await button(page, 'Make a link').click();
  await expect(alerts(page)).toHaveText('A secret cannot hold 7; use 1 to 6.');
  await page.getByLabel('A secret for them').fill('6615');
  await button(page, 'Make a link').click();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  expect(link).toMatch(/\?rules=pegs&hard=true&challenge=\w+$/);
  await open(page, link);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Challenge');
  await guess(page, '6615');
  await expect(heading(page, 'You cracked it in 1 guess!')).toBeVisible();
});
