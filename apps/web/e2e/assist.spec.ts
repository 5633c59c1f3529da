import { score } from '@parlour/engine/internal/bulls-and-cows';
import { expect } from '@playwright/test';
import { alerts, button, clues, coach, counted, open, test } from './table.ts';

test('following the assistant finds a secret kept elsewhere', async ({ page }) => {
  await open(page, '/bulls/assist');
  await expect(coach(page)).toHaveText('3,024 secrets remain.Best guess');
  await button(page, 'Best guess').click();
  for (let turn = 1; turn <= 7; turn++) {
    await button(page, 'Use it').click();
    const prompt = page.getByRole('group', { name: /^What was the reply/ });
    const { bulls, cows } = score('2381', (await prompt.getAttribute('aria-label'))!.slice(-5, -1));
    for (const name of [counted(bulls, 'bull'), counted(cows, 'cow'), 'Add clue']) {
      await button(page, name).click();
    }
    await expect(clues(page)).toHaveCount(turn);
    if (bulls === 4) break;
  }
  await expect(coach(page)).toContainText('The secret is 2381.');
});

test('rows are typed, edited, removed and undone, and kept in the address', async ({ page }) => {
  await open(page, '/bulls/assist');
  await page.keyboard.type('1234\n31\n');
  await expect(alerts(page)).toHaveText(/^3 bulls, 1 cow is impossible/);
  await page.keyboard.type('021\n');
  await expect(alerts(page)).toHaveText(/^A reply is two digits/);
  await page.keyboard.type('03\n5678\n01\n');
  await expect(clues(page)).toHaveText([/^1234.*3 cows/, /^5678.*1 cow/]);

  await button(page, 'Edit or remove clue 1').click();
  await page.keyboard.press('Backspace');
  await page.keyboard.type('9\n12\n');
  await expect(clues(page)).toHaveText([/^1239.*1 bull, 2 cows/, /^5678/]);
  await button(page, 'Edit or remove clue 2').click();
  await button(page, 'Remove').click();
  await button(page, 'Clear').click();
  await expect(clues(page)).toHaveCount(0);
  for (let step = 0; step < 4; step++) await button(page, 'Undo').click();
  await expect(page).toHaveURL('/bulls/assist?clues=1234%3D0%2F3');

  await page.reload();
  await expect(coach(page)).toContainText('220 secrets remain.');
  await button(page, 'Show more').click();
  await expect(page.getByRole('list', { name: 'Candidates' }).getByRole('listitem')).toHaveCount(
    220,
  );
});

test("two tabs share a sheet, and a link to another game's leaves it alone", async ({
  page,
  context,
}) => {
  await open(page, '/bulls/assist?clues=1234=0/3');
  const other = await context.newPage();
  await open(other, '/bulls/assist');
  await other.keyboard.type('5678\n01\n');
  await expect(clues(page)).toHaveText([/^1234/, /^5678/]);
  await open(other, '/bulls/assist?rules=pegs&clues=1122=1/0');
  await other.keyboard.type('1344\n01\n');
  await expect(clues(other)).toHaveText([/^red, red, green, green/, /^red, blue, yellow, yellow/]);
  await page.getByRole('link', { name: 'Assist' }).click();
  await button(page, 'Undo').click();
  await expect(page).toHaveURL('/bulls/assist?clues=1234%3D0%2F3');
  await expect(clues(other)).toHaveCount(2);
});

test('a contradiction points to its suspects, and a mend resolves it', async ({ page }) => {
  await open(page, '/bulls/assist?clues=1234=0/3,5678=2/0');
  await expect(alerts(page)).toHaveText('No secret fits all of these clues; check clue 1 or 2.');
  await button(page, 'Make clue 2 0 bulls, 1 cow').click();
  await expect(clues(page)).toHaveText([/3 cows/, /0 bulls, 1 cow/]);
  await expect(coach(page)).toContainText('132 secrets remain.');
});

test('U takes back a row that contradicts the others', async ({ page }) => {
  await open(page, '/bulls/assist?clues=1234=0/3');
  await page.keyboard.type('5678\n20\n');
  await expect(alerts(page)).toHaveText(/^No secret fits/);
  await page.keyboard.press('u');
  await expect(coach(page)).toContainText('220 secrets remain.');
  await expect(clues(page)).toHaveCount(1);
});

test('other rules keep the rows, or say which one does not suit them', async ({ page }) => {
  await open(page, '/bulls/assist?clues=5678=0/0');
  await page.getByText('Settings').click();
  await page.getByRole('radio', { name: /Pegs/ }).check();
  await button(page, 'Use these rules').click();
  await expect(alerts(page)).toHaveText(/^Clue 1: A guess cannot hold 7/);
  await page.getByRole('radio', { name: /Moo/ }).check();
  await button(page, 'Use these rules').click();
  await expect(coach(page)).toContainText('360 secrets remain.');
});

test('taps and keys mix on the reply pad, and Backspace takes back one count', async ({ page }) => {
  await open(page, '/bulls/assist');
  await page.keyboard.type('1234\n');
  await button(page, '2 cows').click();
  await page.keyboard.type('1');
  await expect(page.getByRole('button', { pressed: true })).toHaveText(['1', '2']);
  await page.keyboard.press('Backspace');
  await expect(page.getByRole('button', { pressed: true })).toHaveText(['1']);
  await page.keyboard.type('0\n');
  await expect(clues(page)).toHaveText([/^1234.*1 bull, 0 cows/]);
});

test('a reply is typed in any spelling, and stays with its own guess', async ({ page }) => {
  await open(page, '/bulls/assist');
  await page.keyboard.type('1234\n');
  await expect(button(page, 'Add clue')).toBeVisible();
  await page.keyboard.type('0S3B\n');
  await expect(button(page, 'Use it')).toBeEnabled();
  await page.keyboard.type('5678\n');
  await expect(button(page, 'Use it')).toBeDisabled();
  await page.keyboard.type('+0-1\n');
  await expect(clues(page)).toHaveText([/0 bulls, 3 cows/, /0 bulls, 1 cow/]);
  await expect(coach(page)).toContainText('132 secrets remain.');
});
