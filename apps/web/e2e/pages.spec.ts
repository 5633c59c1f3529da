import { expect } from '@playwright/test';
import { SECTIONS } from '../src/shell/pages.ts';
import { alerts, button, entry, heading, open, test } from './table.ts';

test('every page is a tap or two from home, and has its title', async ({ page }) => {
  await open(page, '/');
  for (const [name, title] of [
    ['Bingo', 'Bingo race'],
    ['One ticket', 'Bingo'],
    ['Lottery', 'Bingo lottery'],
    ['Host', 'Bingo night'],
    ['Cards', 'Bingo cards'],
    ['Bulls and Cows', 'Bulls and Cows'],
    ['Duel', 'Duel'],
    ['Assist', 'Assistant'],
    ['Stats', 'Statistics'],
    ['Solver', 'The solver'],
    ['Join', 'Join a room'],
  ]) {
    const link = page.getByRole('link', { name, exact: true });
    await link.click();
    await expect(page).toHaveTitle(`${title} · Parlour`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await expect(link).toHaveAttribute('aria-current', /true|page/);
  }
});

test("a phone shows all of a game's pages in one row, with the game below", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const { title, pages } of SECTIONS) {
    await open(page, pages[0].href);
    for (const link of await page
      .getByRole('navigation', { name: title })
      .getByRole('link')
      .all()) {
      await expect(link).toBeInViewport({ ratio: 0.99 });
    }
    await expect(page.getByRole('link', { name: title, exact: true })).toBeInViewport({ ratio: 1 });
  }
  await open(page, '/bulls');
  await button(page, 'More').click();
  await page.getByRole('link', { name: 'Stats' }).click();
  await page.waitForURL('/bulls/stats');
  await expect(page.getByRole('link', { name: 'Solver' })).toBeHidden();
  await open(page, '/');
  await expect(page.getByRole('group', { name: 'Keypad' })).toBeInViewport({ ratio: 1 });
});

for (const [path, cause] of [
  [
    '/bulls?rules=<b>chess',
    'The rules must be classic, moo, pegs, words or words5, not "<b>chess".',
  ],
  ['/bulls?secret=1123', '1 is repeated'],
  ['/bulls?seed=a&seed=b', 'The link gives "seed" more than once.'],
  ['/bulls?challenge=abcdefghjk', 'is cut short or mistyped'],
  ['/bulls/daily?date=2026-11-31', '"2026-11-31" is not a date'],
  ['/bulls/duel?opponent=dog', 'The opponent must be easy, medium, perfect, champion or friend'],
  ['/bingo?balls=76', 'The number of balls must be a whole number from 1 to 75'],
  ['/bingo/lottery?tickets=lots', 'The number of tickets must be a whole number'],
]) {
  test(`${path} names its fault and offers a way on`, async ({ page }) => {
    await page.clock.setFixedTime('2027-01-20T12:00');
    await open(page, path);
    await expect(alerts(page)).toContainText(cause);
    await page.getByRole('link', { name: 'Play without it' }).click();
    await expect(button(page, 'Rules')).toBeVisible();
  });
}

test('an unknown address leads back to the games', async ({ page }) => {
  expect((await page.goto('/chess'))?.status()).toBe(404);
  await page.getByRole('link', { name: 'Play Bulls and Cows' }).click();
  await expect(entry(page)).toBeEditable();
});

test('a page that crashes says so, and reloads', async ({ page }) => {
  await open(page, '/bingo');
  await page.evaluate(() => Reflect.deleteProperty(window, 'Worker'));
  await page.getByRole('link', { name: 'Lottery' }).click();
  await expect(heading(page, 'Something went wrong')).toBeVisible();
  await button(page, 'Reload').click();
  await expect(heading(page, 'Winning numbers')).toBeVisible();
});

test('Back and Forward cross pages and queries, and the title follows', async ({ page }) => {
  await page.goto('/chess?from=elsewhere');
  await page.getByRole('link', { name: 'Host', exact: true }).click();
  await button(page, 'Plan a programme').click();
  await page.getByRole('link', { name: 'Bingo', exact: true }).click();
  await page.getByRole('link', { name: 'Lottery' }).click();
  await page.waitForURL(/lottery\?.*seed=/);
  const lottery = page.url();

  await page.evaluate(() => history.go(-2));
  await expect(page.getByLabel('Title')).toBeVisible();
  await page.evaluate(() => history.go(2));
  await expect(page).toHaveTitle('Bingo lottery · Parlour');
  expect(page.url()).toBe(lottery);
  await page.evaluate(() => history.go(-3));
  await expect(button(page, 'Quick start')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Play Bulls and Cows' })).toBeVisible();
  await expect(page).toHaveURL('/chess?from=elsewhere');
});
