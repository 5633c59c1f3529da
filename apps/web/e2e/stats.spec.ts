import { readFile } from 'node:fs/promises';
import { sealChallenge } from '@parlour/engine/internal/bulls-and-cows';
import { expect, type Page } from '@playwright/test';
import { alerts, button, clues, guess, heading, open, test } from './table.ts';

const figure = (page: Page, name: string) => page.locator(`dt:text-is("${name}") + dd`);
const rounds = (page: Page) =>
  page.getByRole('list', { name: 'Recent rounds' }).getByRole('listitem');

async function play(page: Page, codes: string[], keys = '') {
  await open(page, `/bulls?challenge=${sealChallenge(codes.at(-1)!)}`);
  await page.keyboard.type(keys);
  for (const code of codes) await guess(page, code);
}

async function exported(page: Page) {
  const downloading = page.waitForEvent('download');
  await button(page, 'Export').click();
  return readFile(await (await downloading).path(), 'utf8');
}

const importText = (page: Page, text: string) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'games.json', mimeType: 'application/json', buffer: Buffer.from(text) });

test('rounds are counted as they end, charted, marked and reviewed', async ({ page, context }) => {
  await open(page, '/bulls/stats');
  await expect(heading(page, 'No finished games yet')).toBeVisible();
  const other = await context.newPage();
  await play(other, ['1234', '5678', '2381']);
  await expect(heading(page, 'Your first round: won in 3 guesses')).toBeVisible();
  await expect(page.getByRole('link', { name: /Win once more without help/ })).toBeVisible();
  await play(other, ['5678']);
  await play(other, ['1234', '9876'], 'c');
  await expect(figure(page, 'Played')).toHaveText('3');
  await expect(figure(page, 'Wins in a row')).toHaveText('2');
  await expect(page.getByText(/You average 2.00 guesses. Perfect play averages/)).toBeVisible();
  await expect(page.getByText('Lately your choices cost 0.00 guesses a round.')).toBeVisible();
  await expect(rounds(page)).toHaveText([
    /^9876.*Assisted/,
    /^5678Won in 1 guess C/,
    /^2381Won in 3 guesses C/,
  ]);
  await rounds(page).last().getByRole('button').click();
  await button(page, 'Try again from guess 2').click();
  await expect(clues(page)).toHaveText([/^1234.*3 cows/]);
});

test('a secret that was in the address, set for a friend or found before is assisted', async ({
  page,
}) => {
  await open(page, '/bulls?secret=1234');
  await expect(page).toHaveURL(/challenge=/);
  await page.reload();
  await button(page, 'Coach').waitFor();
  await guess(page, '1234');
  await page.getByText('Challenge a friend').click();
  await page.getByLabel('A secret for them to find').fill('5678');
  await button(page, 'Make a link').click();
  await expect(heading(page, 'Your challenge')).toBeVisible();
  await play(page, ['5678']);
  await play(page, ['2381']);
  await button(page, 'Play again').click();
  await button(page, 'Coach').waitFor();
  await play(page, ['2381']);
  await open(page, '/bulls/stats');
  await expect(rounds(page)).toHaveText([
    /^2381.*Assisted/,
    /^2381Won in 1 guess C/,
    /^5678.*Assisted/,
    /^1234.*Assisted/,
  ]);
});

test('an export moves to another browser once, and a bad file changes nothing', async ({
  page,
  browser,
}) => {
  await play(page, ['1234', '2381']);
  await play(page, ['5678']);
  await open(page, '/bulls/stats');
  const text = await exported(page);

  const other = await browser.newPage();
  await open(other, '/bulls/stats');
  await importText(other, text.replace('guess 5678', 'guess 5578'));
  await expect(alerts(other)).toHaveText(/^Nothing was imported, because of game 2/);
  await importText(other, `\uFEFF${text}`);
  await expect(other.getByRole('status')).toHaveText('Added 2 games.');
  await expect(figure(other, 'Played')).toHaveText('2');
  await importText(other, text);
  await expect(other.getByRole('status')).toHaveText('Added 0 games; 2 were here already.');
  await other.close();
});

test('a long history shows its last figures at once, and then the latest', async ({ page }) => {
  await play(page, ['5678']);
  await open(page, '/bulls/stats');
  const history = JSON.parse(await exported(page));
  const [record] = history.records;
  history.records = Array.from({ length: 999 }, (_, n) => ({
    ...record,
    id: `${n}`,
    seed: `${n}`,
  }));
  await importText(page, JSON.stringify(history));
  await expect(figure(page, 'Played')).toHaveText('1,000');
  await play(page, ['2381']);

  // The recount is held back until the test lets it go.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      const send = () => postMessage.call(this, message);
      if (message.path?.[0] === 'read') addEventListener('click', send, { once: true });
      else send();
    };
  });
  await open(page, '/bulls/stats');
  await expect(figure(page, 'Played')).toHaveText('1,000');
  await page.getByText('Counting your latest games…').click();
  await expect(figure(page, 'Played')).toHaveText('1,001');
});
