import { unwrap } from '@parlour/engine';
import {
  FORMATS,
  oddsInvitation,
  oddsOf,
  parsePacedQuestion,
} from '@parlour/engine/internal/bingo';
import { formatLink } from '@parlour/engine/internal/shared';
import { expect, type Page } from '@playwright/test';
import { alerts, button, open, test } from './table.ts';

const headline = (page: Page) =>
  page.getByRole('list', { name: 'The first win' }).getByRole('listitem');
const words = (page: Page) => page.getByRole('list', { name: 'In words' });
const tickets = (page: Page) => page.getByLabel('Tickets in play');

test("the organiser's question is answered on arrival, at any pace", async ({ page }) => {
  await open(page, '/bingo/odds');
  await expect(headline(page)).toHaveText([/^15\.6 calls/, /^2\.1 minutes/, /% of games tie/]);
  await page.getByLabel('Seconds a call').fill('20');
  await expect(headline(page).nth(1)).toHaveText(/^5\.2 minutes/);
  await expect(page).toHaveURL(/seconds=20/);
  await page.reload();
  await expect(headline(page).nth(1)).toHaveText(/^5\.2 minutes/);
  await open(page, '/bingo/odds?format=us75&pattern=line&tickets=120');
  await expect(headline(page).nth(1)).toHaveText(/^2\.1 minutes/);
});

test('the chart follows the tickets, with one worker', async ({ page }) => {
  let workers = 0;
  page.on('worker', () => workers++);
  await open(page, '/bingo/odds');
  const line = page.getByRole('img', { name: /won by each call/ }).locator('path');
  const before = await line.first().getAttribute('d');
  const alone = await line.last().getAttribute('d');
  expect(before).not.toBe(alone);
  for (const count of ['10000', '9500', '200', '1']) await tickets(page).fill(count);
  await expect(headline(page).first()).toHaveText(/^41\.4 calls/);
  await expect(line).toHaveAttribute('d', alone!);
  expect(workers).toBe(1);
});

test('many tickets get the true figure, and one its fraction if that is short', async ({
  page,
}) => {
  await open(page, '/bingo/odds?pattern=corners&tickets=100');
  await expect(words(page)).toContainText('Chance of a win by call 35: 91%.');
  await expect(words(page)).toContainText('1 in 23, or exactly 5236/121545.');
  await page.getByText('Show the figures').click();
  await expect(page.getByRole('row', { name: /^35 / }).getByRole('cell')).toHaveText([
    '91.16%',
    '4.31%',
  ]);
  await page.getByRole('button', { name: /^Pattern/ }).click();
  await page.getByRole('radio', { name: 'Diagonals' }).check();
  await button(page, 'Use this pattern').click();
  await expect(words(page)).toContainText('by call 35: 1 in 1,779.');
});

for (const format of Object.keys(FORMATS)) {
  test(`an invitation to ${format} gives the engine's odds`, async ({ page }) => {
    const question = unwrap(parsePacedQuestion({ format, tickets: 12 }));
    const { meanCalls, exact } = oddsOf(question);
    await open(page, formatLink(oddsInvitation(question)));
    await expect(headline(page).first()).toContainText(`${meanCalls.toFixed(1)} calls`);
    await expect(headline(page).filter({ hasText: 'estimate, ±' })).toHaveCount(exact ? 0 : 3);
    await expect(words(page)).toContainText(exact ? 'are exact' : 'These are estimates: ±');
  });
}

test('house rules change the odds, and stay in the address', async ({ page }) => {
  await open(page, '/bingo/odds?pattern=corners');
  await page.getByText('House rules').click();
  await page.getByLabel('Skip unused columns').check();
  await expect(headline(page).first()).toContainText('24.8 calls');
  await page.getByLabel('Needs two cards').check();
  await page.getByLabel('Cards for each holder').selectOption('6');
  await expect(page).toHaveURL(/tickets=2&.*skip-columns.*two-cards.*cards-each=6/);
  await page.reload();
  await expect(words(page)).toContainText(/leaves 30 of the 75 balls\..*each holds 6\./);
  await expect(words(page)).toContainText('are exact');
});

test('a number out of range is named, and the last answer stays', async ({ page }) => {
  await open(page, '/bingo/odds');
  await tickets(page).fill('0');
  await expect(alerts(page)).toHaveText(/from 1 to 100,000,000, not "0"/);
  await expect(headline(page).first()).toHaveText(/^15\.6 calls/);
  await tickets(page).fill('50,000');
  await page.getByRole('radio', { name: '90-ball' }).check();
  await expect(tickets(page)).toHaveValue('10,000');
  await expect(alerts(page)).toBeHidden();
});

test('the figures fade for as long as a field is refused', async ({ page }) => {
  const figures = [
    page.getByRole('list', { name: 'The first win' }),
    page.getByRole('img', { name: /won by each call/ }),
    words(page),
  ];
  await open(page, '/bingo/odds');
  await tickets(page).clear();
  await tickets(page).pressSequentially('1.200');
  await expect(alerts(page)).toHaveText(/not "1\.200"/);
  for (const figure of figures) await expect(figure).toHaveCSS('opacity', '0.3');
  await tickets(page).fill('1200');
  for (const figure of figures) await expect(figure).toHaveCSS('opacity', '1');
});

test('a simulation shows its progress, can be cancelled, and confirms the odds', async ({
  page,
}) => {
  await open(page, '/bingo/odds');
  await page.getByLabel('Games to play').fill('50,000,000');
  await button(page, 'Simulate').click();
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^[1-9]/);
  await button(page, 'Cancel').click();
  await expect(page.getByText(/^Cancelled after/)).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(1);

  await page.getByLabel('Games to play').fill('5000');
  await button(page, 'Simulate').click();
  const [simulated, exact] = [0, 1].map((column) =>
    page.getByRole('row', { name: 'Mean call' }).getByRole('cell').nth(column),
  );
  await expect(exact).toHaveText('15.600');
  // The seed is fresh, so this allows about ten standard errors.
  expect(parseFloat(await simulated.innerText())).toBeCloseTo(15.6, 0);
});

test('a worker that cannot load is reported, and can be tried again', async ({ page, context }) => {
  await open(page, '/bingo/odds');
  await expect(words(page)).toBeVisible();
  await context.route('**/*worker*', (route) => route.abort());
  await page.getByRole('radio', { name: '80-ball' }).check();
  await expect(alerts(page)).toHaveText(/could not be worked out/);
  await context.unrouteAll();
  await button(page, 'Try again').click();
  await expect(words(page)).toBeVisible();
});

test('thousands may be typed with spaces', async ({ page }) => {
  await open(page, '/bingo/odds');
  for (const text of ['1 200', '1 000 000']) {
    await tickets(page).clear();
    await tickets(page).pressSequentially(text);
    await expect(page).toHaveURL(new RegExp(`tickets=${text.replaceAll(' ', '')}&`));
    await expect(alerts(page)).toHaveCount(0);
  }
});

test('a deck has exact odds, and its address needs no deck', async ({ page }) => {
  await open(page, '/bingo/odds?format=deck-4x4-30-00000000&pattern=line&tickets=1');
  await expect(headline(page).first()).toHaveText(/^16\.4 calls/);
  await tickets(page).fill('28');
  await page.locator('summary', { hasText: 'Deck' }).click();
  await page.getByRole('combobox', { name: 'Deck' }).selectOption('animals');
  await expect(page.getByRole('heading', { name: 'Line, Animals, 5×5' })).toBeVisible();
  await expect(headline(page).first()).toHaveText(/^12\.3 calls/);
  await expect(words(page)).toContainText('exact');
});
