import { expect, type Page, type Route } from '@playwright/test';
import { auditThemes, codeOf, giveName, test, verdict } from './rooms.ts';
import {
  alerts,
  button,
  clues,
  coach,
  duelClues,
  entry,
  guess,
  heading,
  open,
  shared,
} from './table.ts';

const tab = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();
const choose = (page: Page, name: RegExp) => page.getByRole('radio', { name }).check();

/** Counts requests for the word list, which is the one script that holds these words. */
async function watchList(page: Page) {
  const list = { fetched: 0, isDown: false };
  await page.context().route('**/*.js', async (route: Route) => {
    const response = await route.fetch();
    const isList = (await response.text()).includes('ABLEABLY');
    if (isList) list.fetched++;
    await (isList && list.isDown ? route.abort() : route.fulfill({ response }));
  });
  return list;
}

test('a word is typed, noted, hinted at and reviewed', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, '/bulls/words?secret=cows');
  await page.keyboard.type('chnu\n');
  await expect(alerts(page)).toHaveText('CHNU is not in the word list.');
  await expect(coach(page)).toBeHidden();
  await entry(page).fill('');
  for (const name of [...'CROW', 'Guess', 'Notes', 'R', 'Notes']) await button(page, name).click();
  await expect(clues(page)).toHaveText([/^CROW: .*1 bull, 2 cows$/]);
  await page.keyboard.type('.cc.??');
  await expect(button(page, 'R, ruled out')).toBeVisible();
  await expect(button(page, 'C, certain')).toBeVisible();
  await expect(coach(page)).toContainText(/Try [A-Z]{4}: an estimated/);
  await expect(page.getByRole('main')).not.toContainText(/digit/i);
  await auditThemes(page);
  await guess(page, 'cows');
  await button(page, 'Review this round').click();
  await expect(page.getByText('Figures marked ≈ are estimates.')).toBeVisible();
  await open(page, '/bulls/stats');
  await expect(page.getByRole('list', { name: /guesses/i })).toContainText('COWS');
});

test('Play and Words each resume their own round, and only Words fetches the list', async ({
  page,
}) => {
  const list = await watchList(page);
  await open(page, '/bulls');
  await guess(page, '0123');
  expect(list.fetched).toBe(0);
  await tab(page, 'Words');
  await button(page, '5 letters').click();
  await expect(page.getByText('Find an English word of 5 different letters.')).toBeVisible();
  await guess(page, 'fjord');
  expect(list.fetched).toBe(1);
  await tab(page, 'Play');
  await expect(clues(page)).toHaveText([/^0123/]);
  await open(page, '/bulls/words');
  await expect(clues(page)).toHaveText([/^FJORD/]);

  list.isDown = true;
  await page.reload();
  await expect(alerts(page)).toContainText('The word list could not be fetched.');
  list.isDown = false;
  await button(page, 'Reload').click();
  await expect(clues(page)).toHaveText([/^FJORD/]);
});

test('the daily word has a calendar and a streak of its own', async ({ page }) => {
  await page.clock.setFixedTime('2027-01-20T12:00');
  await open(page, '/bulls/words');
  await tab(page, "Today's word");
  await expect(heading(page, /^Daily/)).toBeVisible();
  await button(page, 'Give up').click();
  await button(page, 'Show the secret').click();
  await expect(heading(page, /The secret was [A-Z]{4}\./)).toBeVisible();
  await expect(button(page, '20 January: gave up after 0 guesses')).toBeVisible();
  expect((await shared(page)).link).toMatch(/daily\?rules=words&date=2027-01-20$/);
  await button(page, 'Digits').click();
  await expect(button(page, '20 January: not played')).toBeVisible();
  await guess(page, '0123');
});

test('a form goes to words and on to 16 symbols, and the solver offers no words', async ({
  page,
}) => {
  await open(page, '/bulls');
  await page.getByText('Settings').click();
  await choose(page, /^Words/);
  await button(page, 'Play these rules').click();
  await expect(button(page, 'Q')).toBeVisible();
  await page.getByText('Settings').click();
  await choose(page, /^Custom/);
  await button(page, 'Play these rules').click();
  await expect(page).toHaveURL(/length=4&symbols=16/);
  await expect(button(page, 'Q')).toBeHidden();
  await page.keyboard.type('c0fe\n');
  await expect(clues(page)).toHaveText([/^C0FE/]);
  await expect(coach(page)).toBeHidden();

  await open(page, '/bulls/solver?length=2&symbols=3');
  await page.getByText('Rules and clues').click();
  await expect(page.getByRole('radio')).toHaveCount(4);
});

test('the assistant keeps a sheet of words', async ({ page }) => {
  await open(page, '/bulls/assist');
  await button(page, '4 letters').click();
  await expect(button(page, 'Q')).toBeVisible();
  await page.keyboard.type('crow\n12\nunto\n01\n');
  await expect(clues(page)).toHaveCount(2);
  await open(page, '/bulls/assist');
  await expect(page.getByRole('list', { name: 'Candidates' })).toHaveText('CORDCORECORKORCA');
});

test('a guest who has never had the list duels with words', async ({ page: anna, device }) => {
  await open(anna, '/bulls/duel?rules=words');
  await button(anna, 'Friend by link').click();
  await anna.getByLabel('Your name').fill('Anna');
  await button(anna, 'Get the link').click();
  const ben = await device();
  await ben.goto(`/room/${await codeOf(anna)}`);
  await giveName(ben, 'Ben');
  await expect(verdict(ben, 'Choose your secret.')).toBeAttached();
  await ben.keyboard.type('cows\n');
  await anna.getByLabel('Your secret').fill('herd');
  await anna.keyboard.press('Enter');
  await expect(verdict(anna, 'Make a guess.')).toBeAttached();
  await anna.keyboard.type('crow\n');
  await expect(duelClues(ben, 'Anna')).toHaveText([/^CROW.*1 bull, 2 cows/]);
});
