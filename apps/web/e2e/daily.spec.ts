import { pickSecret, RULE_SETS } from '@parlour/engine/internal/bulls-and-cows';
import { expect, type Page } from '@playwright/test';
import { alerts, button, clues, entry, guess, heading, open, test } from './table.ts';

// Thirteen hours ahead of UTC, so a page that took the date from UTC would be a day behind.
test.use({ timezoneId: 'Pacific/Auckland' });

const secretOf = (date: string) => pickSecret(RULE_SETS.classic, `daily ${date}`);
const setTime = (page: Page, local: string) => page.clock.setFixedTime(`${local}+13:00`);
const streak = (page: Page) => page.locator('dt:text-is("Streak") + dd');

test('the local day has one puzzle, with a result that spoils nothing', async ({ page }) => {
  await setTime(page, '2027-01-02T08:00');
  await open(page, '/bulls/daily');
  await expect(heading(page, 'Daily #33')).toBeVisible();
  await guess(page, '0123');
  await guess(page, secretOf('2027-01-02'));
  await expect(streak(page)).toHaveText('1');
  await page.reload();
  await button(page, 'Share result').click();
  await expect(page.locator('pre')).toHaveText(
    /^Parlour daily #33 · 2 guesses\s\D+🟢🟢🟢🟢\shttp\S+\/bulls\/daily\?date=2027-01-02$/u,
  );
  await button(page, 'Copy result').click();
  await expect(page.getByText('Result copied.')).toBeVisible();
});

test('an earlier day is played from the calendar, and a later one is not out', async ({ page }) => {
  await setTime(page, '2027-01-01T08:00');
  await open(page, '/bulls/daily');
  await button(page, 'Earlier month').click();
  await button(page, '31 December: not played').click();
  await expect(heading(page, 'Daily #31')).toBeVisible();
  await guess(page, secretOf('2026-12-31'));
  await expect(button(page, '31 December: won in 1 guess, late')).toBeVisible();
  await expect(streak(page)).toHaveText('0');
  await page.goBack();
  await expect(heading(page, 'Daily #32')).toBeVisible();
  await open(page, '/bulls/daily?date=2027-01-02');
  await expect(alerts(page)).toHaveText('The puzzle for 2027-01-02 is not out yet.');
});

test('midnight changes nothing in mid-game, and offers the new puzzle', async ({ page }) => {
  await setTime(page, '2026-12-09T23:59');
  await open(page, '/bulls/daily');
  await guess(page, '0123');
  await page.keyboard.type('04');
  await setTime(page, '2026-12-10T00:01');
  await expect(button(page, 'A new day: play #10')).toBeVisible();
  await expect(page).toHaveURL('/bulls/daily?date=2026-12-09');
  await expect(entry(page)).toHaveValue('04');
  await page.keyboard.type('56\n');
  await expect(clues(page)).toHaveCount(2);
  await guess(page, secretOf('2026-12-09'));
  await button(page, 'A new day: play #10').click();
  await expect(heading(page, 'Daily #10')).toBeVisible();
  await guess(page, secretOf('2026-12-10'));
  await expect(streak(page)).toHaveText('2');
});

test("a tab that is reloaded next morning has today's puzzle, or says that it has not", async ({
  page,
}) => {
  await setTime(page, '2026-12-08T20:00');
  await open(page, '/bulls/daily');
  await guess(page, secretOf('2026-12-08'));
  await setTime(page, '2026-12-09T08:00');
  await expect(button(page, 'A new day: play #9')).toBeVisible();
  await page.reload();
  await expect(heading(page, 'Daily #9')).toBeVisible();
  await guess(page, '0123');
  await setTime(page, '2026-12-10T08:00');
  await expect(page).toHaveURL('/bulls/daily?date=2026-12-09');
  await page.reload();
  await expect(page.getByText('This puzzle is from an earlier day.')).toBeVisible();
  await expect(streak(page)).toHaveText('1');
  await button(page, 'A new day: play #10').click();
  await expect(heading(page, 'Daily #10')).toBeVisible();
  await expect(page).toHaveURL('/bulls/daily');
});

test("a puzzle first played after midnight is that day's, or else a late one", async ({ page }) => {
  await setTime(page, '2026-12-08T23:59');
  await open(page, '/bulls/daily');
  await setTime(page, '2026-12-09T00:01');
  await expect(heading(page, 'Daily #9')).toBeVisible();
  await open(page, '/bulls/daily?date=2026-12-09');
  await setTime(page, '2026-12-10T00:01');
  await expect(page.getByText('it does not count towards your streak')).toBeVisible();
  await guess(page, secretOf('2026-12-09'));
  await expect(button(page, '9 December: won in 1 guess, late')).toBeVisible();
});

test('a link from a time zone ahead opens its puzzle', async ({ page }) => {
  await setTime(page, '2026-12-31T23:30');
  await open(page, '/bulls/daily?date=2027-01-01');
  await expect(heading(page, 'Daily #32')).toBeVisible();
  await expect(page.getByText('It counts when its day comes.')).toBeVisible();
});

test('hard mode is chosen before the first guess, and then holds', async ({ page }) => {
  await setTime(page, '2026-12-09T12:00');
  await open(page, '/bulls/daily');
  await page.getByLabel('Hard mode').check();
  await expect(page.getByText('1 to 9. Hard mode.')).toBeVisible();
  const wrong = [...secretOf('2026-12-09')].reverse().join('');
  await page.keyboard.type(`${wrong}\n`);
  await expect(page.getByLabel('Hard mode')).toBeHidden();
  await open(page, '/bulls/daily');
  await page.keyboard.type(`0${wrong.slice(1)}\n`);
  await expect(alerts(page)).toHaveText(/^Hard mode: /);
});
