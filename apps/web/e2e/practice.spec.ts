import { expect, test } from '@playwright/test';
import { button, clues, guess, heading, open } from './table.ts';

test('a puzzle names the clue that a wrong answer breaks, and another follows', async ({
  page,
}) => {
  await open(page, '/bulls/practice?seed=s9');
  await expect(clues(page)).toHaveCount(4);
  await guess(page, '7824');
  await expect(page.getByText(/7824 does not fit clue 1/).first()).toBeVisible();
  await guess(page, '7814');
  await expect(heading(page, 'Solved in 2 tries.')).toBeVisible();

  await button(page, 'Hard').click();
  await expect(page).toHaveURL(/level=hard/);
  await button(page, '5 letters').click();
  await expect(clues(page).first()).toHaveText(/^[A-Z]{5}/);
});

test("a player's costliest guess is replayed from the position before it", async ({ page }) => {
  await open(page, '/bulls?secret=2381');
  for (const code of ['1234', '5678', '2381']) await guess(page, code);
  await expect(heading(page, 'You cracked it in 3')).toBeVisible();
  await page.getByRole('link', { name: 'Practice' }).click();
  await button(page, 'Find it').click();
  await expect(page.getByText('your guess 2 was 5678. It cost 0.54 guesses')).toBeVisible();
  await page.getByRole('link', { name: 'Replay that position' }).click();
  await expect(heading(page, 'Second try')).toBeVisible();
  await expect(clues(page)).toHaveText([/^1234/]);
});
