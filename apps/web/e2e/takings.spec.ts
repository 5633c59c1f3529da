import { expect, type Locator, type Page } from '@playwright/test';
import { awardTo, check, confirm, downloaded, openNight, untilComplete } from './night.ts';
import { auditThemes, codeOf, holdMoves, PHONE, test } from './rooms.ts';
import { alerts, button, heading, open } from './table.ts';

const till = (page: Page) => page.getByRole('region', { name: 'Till' });
const bill = (page: Page) => till(page).getByRole('status').first();
const key = (page: Page, name: string) =>
  till(page).getByRole('button', { name: new RegExp(`^${name}( |$)`) });
const entries = (page: Page) => page.getByRole('list', { name: 'Ledger' }).getByRole('listitem');
const totals = (page: Page) => page.getByRole('definition').filter({ hasText: /[€£]/ });
const unfold = (page: Page, title: string) => page.locator('summary', { hasText: title }).click();

/** A press that is meant, however soon it follows the last. */
const tap = (control: Locator) => control.dispatchEvent('click');

test("a room's takings are planned, sold through a slow server and handed over", async ({
  device,
}) => {
  const page = await device({ ...PHONE, locale: 'en-IE' });
  await open(page, '/bingo/night?room&plan');
  await unfold(page, 'Books and takings');
  await expect(page.getByLabel('Currency')).toHaveValue('EUR');
  await page.getByLabel('Number of cards').fill('30');
  await page.getByLabel('Number of books').fill('120');
  await page.getByLabel("A book's price").fill('1,000');
  await expect(page.getByLabel("A book's price")).toHaveAccessibleDescription(
    /could mean thousands/,
  );
  await page.getByLabel("A book's price").fill('10');
  await page.getByLabel("A card's price").fill('2,50');
  await expect(page.getByLabel("A card's price")).toHaveAccessibleDescription('Read as €2.50');
  await button(page, 'Add an extra').click();
  await page.getByLabel('Extra 1', { exact: true }).fill('Raffle');
  await page.getByLabel('Price 1').fill('1');
  await button(page, 'Start the night').click();
  await codeOf(page);
  await button(page, 'Open the till').click();

  await page.getByLabel("Buyer's name").fill('Jüri');
  await key(page, 'Sell book 1').dblclick();
  await button(page, '×3').click();
  await key(page, '3 × Raffle').click();
  await key(page, 'Card 121').click();
  await expect(entries(page)).toHaveCount(3);
  await expect(bill(page)).toHaveText('To pay €15.50Jüri · Book 1 · 3 × Raffle · Card 121');
  await button(page, 'Undo').click();
  await expect(entries(page).first()).toContainText('Takes back entry 3');

  // Nothing is answered until four books are sold, one of which another window sells first.
  const other = await page.context().newPage();
  await other.goto(page.url());
  const answer = await holdMoves(page);
  for (const serial of [2, 3, 4, 5]) await tap(key(page, `Sell book ${serial}`));
  await expect(bill(page)).toHaveText('To pay €10.00Book 5');
  await tap(button(page, 'Undo'));
  await other.getByLabel('Sell by number').fill('3');
  await other.keyboard.press('Enter');
  await expect(entries(other)).toHaveCount(5);
  await other.close();
  answer();
  await expect(page.getByText(/Book 3 is already sold/)).toBeVisible();
  await expect(entries(page)).toHaveCount(9);
  await expect(totals(page)).toHaveText(['€43.00', '€0.00', '€43.00']);
  await button(page, 'Dismiss').click();

  // A refused sale leaves its name in the field, and nowhere else.
  await page.getByLabel("Buyer's name").fill('Bob');
  await page.getByLabel('Sell by number').fill('4-6');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Sell the rest: 5-6')).toBeVisible();
  await expect(page.getByLabel("Buyer's name")).toHaveValue('Bob');
  await expect(bill(page)).not.toContainText('Bob');
  await page.getByLabel("Buyer's name").clear();
  await page.getByLabel('Sell by number').clear();
  await button(page, 'Dismiss').click();

  await unfold(page, 'Your stack');
  await page.getByLabel('Your books').fill('61-62');
  await button(page, '×5').click();
  await key(page, 'Sell books 61-62').click();
  await expect(key(page, 'No books left')).toBeDisabled();
  await unfold(page, 'Returns');
  await page.getByLabel('Numbers to take back').fill('62');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Taken back: 62. Give back €10.00.')).toBeVisible();

  await unfold(page, 'Other money');
  await button(page, 'Money out').click();
  await page.getByLabel('Sum').fill('12,5');
  await page.getByLabel('What for').fill('Hall hire');
  await page.keyboard.press('Enter');
  await expect(totals(page)).toHaveText(['€53.00', '€12.50', '€40.50']);
  await page.getByLabel('Find a book').fill('juri');
  await expect(entries(page)).toHaveCount(4);
  await auditThemes(page);

  await button(page, 'Winners').click();
  await confirm(page, 'Close the night');
  await page.reload();
  expect(await downloaded(page, 'Ledger (CSV)')).toContain('53.00,12.50,40.50');
  expect(await downloaded(page, 'Summary (PDF)')).toMatch(/^%PDF/);
});

test('prices that come late mend the sales before them, and pay the prizes', async ({ page }) => {
  const plan = { cards: 40, games: ['us75: line = 25%'] };
  const { moves, complete } = untilComplete(plan, 1, ['sell 1-39: Mari', 'sell 40']);
  await openNight(page, plan, moves);
  await button(page, 'Takings').click();
  await page.getByLabel('Currency').selectOption('GBP');
  await page.getByLabel("A card's price").fill('€2');
  await button(page, 'Save the prices').click();
  await expect(alerts(page)).toContainText("not in this night's currency");
  await page.getByLabel("A card's price").fill('2');
  await button(page, 'Save the prices').click();
  await expect(page.getByText('the takings count nothing for them: 1-40.')).toBeVisible();
  await button(page, 'Enter them for £80.00').click();
  await expect(totals(page)).toHaveText(['£80.00', '£0.00', '£80.00']);

  await page.getByLabel('Find a book').fill('40');
  await expect(entries(page)).toHaveCount(3);
  await button(page, 'Take back entry 6').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Take back' }).click();
  await expect(key(page, 'Sell card 40')).toBeEnabled();
  await button(page, 'Calling').click();
  await check(page, complete[0]);
  await awardTo(page, 'Mari');
  await button(page, 'Winners').click();
  await confirm(page, 'Close the night');
  await open(page, '/bingo/night');
  await button(page, 'Read').click();
  await expect(heading(page, 'For the treasurer')).toBeVisible();
  await expect(totals(page)).toHaveText(['£78.00', '£19.50', '£58.50']);
});
