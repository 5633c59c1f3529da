import { expect, type Page } from '@playwright/test';
import { auditThemes } from './rooms.ts';
import { alerts, button, clues, coach, duelClues, entry, open, shared, test } from './table.ts';

const unfold = (page: Page) => page.getByText("Your box's colours").click();

test.use({ viewport: { width: 360, height: 640 }, contextOptions: { reducedMotion: 'reduce' } });

test('pegs are tapped or typed, and earn black and white key pegs', async ({ page }) => {
  await open(page, '/bulls?rules=pegs&secret=1256');
  for (const name of ['red', 'red', 'green', 'blue', 'Guess']) await button(page, name).click();
  await expect(clues(page)).toHaveText([/^red, red, green, blue: RRGB1 bull,\s1 cow$/]);
  await expect(clues(page).locator('[data-kind=bull]')).toHaveCount(1);
  await expect(clues(page).locator('[data-kind=cow]')).toHaveCount(1);
  await page.keyboard.type('x');
  await expect(alerts(page)).toContainText('is not a colour of this game; use red (R), green (G)');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('3344\n.y.?');
  await expect(button(page, 'yellow, ruled out')).toBeVisible();
  await expect(coach(page)).toContainText('Blue and yellow cannot be in the secret.');
  await auditThemes(page);
  await page.keyboard.type('red green orange purple\n');
  await button(page, 'Review this round').click();
  await expect(page.getByRole('list', { name: 'Graded guesses' })).toContainText(
    'blue, blue, yellow, yellow',
  );
});

test("the assistant takes the box's own colours, and its link keeps digits", async ({ page }) => {
  await open(page, '/bulls/assist');
  await button(page, 'Colours').click();
  await unfold(page);
  await page.getByLabel('Colour 5').selectOption('black');
  await page.getByLabel('Colour 1').selectOption('green');
  await auditThemes(page);
  for (const pasted of ['red green black yellow', 'KKBP']) {
    await entry(page).fill(pasted);
    await entry(page).press('Enter');
    await page.keyboard.type('11\n');
  }
  await expect(coach(page).getByRole('img')).toHaveAccessibleName(/^\w+(, \w+){3}$/);
  expect(decodeURIComponent((await shared(page)).link)).toMatch(/clues=2154=1\/1,5536=1\/1$/);
  await page.reload();
  await expect(clues(page).first()).toContainText('red, green, black, yellow');
});

test('one switch joins classic and pegs, and shows any other game in either', async ({ page }) => {
  await open(page, '/bulls?length=5&symbols=9&seed=a');
  await page.keyboard.type('12345\n');
  await expect(page.getByText("Your box's colours")).toBeHidden();
  await button(page, 'Colours').click();
  await expect(clues(page)).toHaveText([/^red, green, blue, yellow, orange/]);
  await open(page, '/bulls?rules=classic');
  await expect(page.getByText('Find 4 different digits from 1 to 9.')).toBeVisible();
  await button(page, 'Colours').click();
  await expect(page.getByText('Find 4 pegs in 6 colours')).toBeVisible();
  await button(page, 'Digits').click();
  await expect(page.getByText('Find 4 different digits from 1 to 9.')).toBeVisible();
});

test('friends duel in twelve colours, where B is blue and not the twelfth symbol', async ({
  page,
}) => {
  await open(page, '/bulls/duel?opponent=friend&length=3&symbols=12');
  await button(page, 'Colours').click();
  for (const name of ['lime', 'blue', 'red', 'Keep secret']) await button(page, name).click();
  for (const name of ['blue', 'lime', 'red', 'Keep secret']) await button(page, name).click();
  await entry(page).fill('lbr');
  await entry(page).press('Enter');
  await expect(duelClues(page, 'Player 1')).toHaveText([/^lime, blue, red: .*1 bull,\s2 cows/]);
});
