import { expect, type Page } from '@playwright/test';
import { auditThemes, codeOf, giveName, test, verdict } from './rooms.ts';
import { button, duelClues, heading, open } from './table.ts';

async function answer(page: Page, prompt: string, keys: string) {
  await expect(verdict(page, prompt)).toBeAttached();
  await page.keyboard.type(`${keys}\n`);
}

const ruledOut = (page: Page) => page.getByText('7 ruled out.');

test('friends duel by link, with a watcher, a rematch and a leaving', async ({
  page: anna,
  device,
}) => {
  test.slow();
  await open(anna, '/bulls/duel');
  await button(anna, 'Friend by link').click();
  await anna.getByLabel('Your name').fill('Anna');
  await auditThemes(anna);
  await button(anna, 'Get the link').click();
  const code = await codeOf(anna);
  const link = await anna.getByLabel('Link to join', { exact: true }).inputValue();
  await auditThemes(anna);
  await answer(anna, 'Choose your secret.', '2381');
  await expect(anna.getByRole('img', { name: `QR code for ${link}` })).toBeVisible();
  await auditThemes(anna);

  const ben = await device();
  await ben.goto(link);
  await expect(heading(ben, 'Anna challenges you')).toBeVisible();
  await auditThemes(ben);
  await giveName(ben, '<b>x</b>');
  await answer(ben, 'Choose your secret.', '6875');
  await answer(ben, 'Waiting for Anna', '5678');
  await expect(ben.getByText('It is not your turn')).toBeVisible();
  await answer(anna, 'Make a guess.', '1234');
  await expect(ben.getByText('It is not your turn')).toBeHidden();
  for (const key of Array(4).fill('Backspace')) await ben.keyboard.press(key);
  await expect(duelClues(ben, 'Anna')).toHaveText([/0 bulls, 0 cows/]);
  await ben.keyboard.type('n7n');
  await expect(ruledOut(ben)).toBeAttached();
  await auditThemes(ben);
  await ben.reload();
  await expect(ruledOut(ben)).toBeAttached();

  const watcher = await device();
  await watcher.goto(link);
  await expect(verdict(watcher, 'Waiting for <b>x</b> to guess.')).toBeVisible();
  await expect(watcher.getByRole('main')).not.toContainText(/2381|6875|Type /);
  await expect(ben.getByRole('main')).not.toContainText('2381');
  await auditThemes(watcher);

  await answer(ben, 'Make a guess.', '2381');
  await expect(heading(ben, 'You won in 1 guess.')).toBeVisible();
  await expect(watcher.getByRole('main')).toContainText('The secret is 6875');
  await button(anna, 'Rematch').click();
  await expect(heading(ben, 'Anna asked for a rematch.')).toBeVisible();
  await auditThemes(ben);
  await button(ben, 'Rematch').click();
  await answer(ben, 'Choose your secret.', '1234');
  await answer(anna, 'Choose your secret.', '5678');
  await expect(anna.getByText('You 0, <b>x</b> 1.')).toBeVisible();
  await answer(ben, 'Make a guess.', '5687');
  await expect(duelClues(ben, 'You')).toHaveText([/2 bulls, 2 cows/]);
  await expect(ruledOut(ben)).toHaveCount(0);

  await button(ben, 'Leave').click();
  await auditThemes(ben);
  await button(ben, 'Leave the match').click();
  await expect(heading(anna, '<b>x</b> left the match.')).toBeVisible();
  await anna.getByRole('link', { name: 'New duel' }).click();
  await expect(anna.getByRole('list', { name: 'Your rooms' })).toContainText(
    `Duel with <b>x</b> ${code}`,
  );
});
