import { EXAMPLE } from '@parlour/client/internal/bulls-and-cows';
import { say } from '@parlour/messages';
import { pickSecret, RULE_SETS } from '@parlour/engine/internal/bulls-and-cows';
import { nextSeed } from '@parlour/engine/internal/shared';
import { expect } from '@playwright/test';
import { restHand } from './accidents.ts';
import { alerts, button, clues, entry, guess, heading, open, shared, test } from './table.ts';

/** Each is different, and none can win: a secret has no 0. */
const missOf = (turn: number) => `0${'123456789123'.slice(turn, turn + 3)}`;

test('the home page is a game, played by just typing', async ({ page }) => {
  await open(page, '/?secret=2381');
  await expect(page.getByText('The secret has no 0.')).toBeVisible();
  await page.keyboard.type('1234\n5670\n2819');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('3\n');
  await expect(clues(page)).toHaveText([
    /^1234.*0 bulls, 3 cows$/,
    /^5670.*0 bulls, 0 cows$/,
    /^2813.*1 bull, 3 cows$/,
  ]);
  await expect(page.getByRole('status')).toHaveText('Guess 3, 2 8 1 3: 1 bull, 3 cows.');
  await page.keyboard.type('2381\n');
  await expect(heading(page, 'You cracked it in 4 guesses!')).toBeVisible();
  await page.keyboard.type('5678\n');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Play again')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(clues(page)).toHaveCount(0);
  await expect(page).toHaveURL('/');
});

test('the keypad plays on a phone, without scrolling', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, '/bulls?secret=2381');
  await expect(button(page, 'Guess')).toBeInViewport({ ratio: 1 });
  for (const key of ['2', '3', '9', 'Delete', '1', '8', 'Guess']) await button(page, key).click();
  await expect(clues(page)).toHaveText([/^2318.*2 bulls, 2 cows$/]);
  for (let turn = 0; turn < 9; turn++) await guess(page, missOf(turn));
  await entry(page).fill(missOf(0));
  await entry(page).press('Enter');
  await expect(page.getByText('You already tried 0123 as guess 2.', { exact: true })).toBeVisible();
  await expect(clues(page)).toHaveCount(10);
  await expect(entry(page)).toBeInViewport({ ratio: 0.9 });
  await expect(button(page, 'Guess')).toBeInViewport({ ratio: 1 });
});

test('a mistake is explained and costs no turn', async ({ page }) => {
  await open(page, '/bulls');
  for (const [keys, message] of [
    ['11', '1 is repeated; each digit must be different.'],
    ['x', '"x" is not a digit; use 0 to 9.'],
    ['2\n', 'A guess needs 4 digits; that was 2.'],
    ['345', 'A guess has only 4 digits.'],
  ]) {
    await page.keyboard.type(keys);
    await expect(alerts(page)).toHaveText(message);
  }
  await expect(entry(page)).toHaveValue('1234');
  await expect(clues(page)).toHaveCount(0);
});

for (const [keys, message] of [
  ['12345', 'A guess has only 4 digits. Enter again plays 1234.'],
  ['11234', '1 is repeated; each digit must be different. Enter again plays 1234.'],
]) {
  test(`${keys} is not played as 1234 without asking`, async ({ page }) => {
    await open(page, '/bulls?secret=2381');
    await page.keyboard.type(`${keys}\n`);
    await expect(alerts(page)).toHaveText(message);
    await expect(clues(page)).toHaveCount(0);
    await restHand(page);
    await page.keyboard.press('Enter');
    await expect(clues(page)).toHaveText([/^1234/]);
  });
}

for (const [width, height, seen] of [
  [1366, 650, 9],
  [360, 640, 7],
]) {
  test(`${seen} past guesses are in view at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, '/bulls');
    for (let turn = 0; turn < seen; turn++) await guess(page, missOf(turn));
    for (const shown of [...(await clues(page).all()), entry(page), button(page, 'Guess')]) {
      await expect(shown).toBeInViewport({ ratio: 0.95 });
    }
  });
}

test('two taps on a note count as two, however quick', async ({ page }) => {
  await open(page, '/bulls');
  await button(page, 'Notes').click();
  await button(page, '5').evaluate((key: HTMLElement) => {
    key.click();
    key.click();
  });
  await expect(button(page, '5, certain')).toBeVisible();
});

test('a guess can be pasted, with its stray spaces', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-write']);
  await open(page, '/bulls?secret=2381');
  await page.evaluate(() => navigator.clipboard.writeText(' 2 3 8 1\r\n'));
  await page.keyboard.press('ControlOrMeta+v');
  await expect(entry(page)).toHaveValue('2381');
});

test('notes go round by keypad and by keyboard, and are saved', async ({ page }) => {
  await open(page, '/bulls');
  await button(page, 'Notes').click();
  for (const name of ['5', '7', '7, ruled out', '9', '9, ruled out', '9, certain']) {
    await button(page, name).click();
  }
  await page.keyboard.type('3n1');
  await expect(entry(page)).toHaveValue('1');
  await expect(button(page, '3, ruled out')).toBeVisible();
  await page.reload();
  for (const name of ['3, ruled out', '5, ruled out', '7, certain', '9']) {
    await expect(button(page, name)).toBeVisible();
  }
});

test('giving up asks first, and an unseeded game goes on with a fresh seed', async ({ page }) => {
  await open(page, '/bulls');
  const { seed } = await shared(page);
  await button(page, 'Give up').click();
  await button(page, 'Keep playing').click();
  await expect(entry(page)).toBeEditable();
  await button(page, 'Give up').click();
  await button(page, 'Show the secret').click();
  await expect(heading(page, `was ${pickSecret(RULE_SETS.classic, seed)}.`)).toBeVisible();
  await button(page, 'Play again').click();
  await expect(entry(page)).toBeEditable();
  expect([seed, nextSeed(seed)]).not.toContain((await shared(page)).seed);
});

test("a seed gives the engine's secrets, round after round", async ({ page }) => {
  const seed = 'öö & co+1';
  await open(page, `/bulls?rules=pegs&seed=${encodeURIComponent(seed)}`);
  await guess(page, pickSecret(RULE_SETS.pegs, seed));
  await button(page, 'Play again').click();
  await expect(page).toHaveURL(`/bulls?rules=pegs&seed=${nextSeed(seed)}`);
  await expect(clues(page)).toHaveCount(0);
  await guess(page, pickSecret(RULE_SETS.pegs, nextSeed(seed)));
  await expect(heading(page, 'You cracked it in 1 guess!')).toBeVisible();
});

test('the rules work through the example, and keep the keys to themselves', async ({ page }) => {
  await open(page, '/bulls');
  await button(page, 'Rules').click();
  for (const step of EXAMPLE.steps)
    await expect(page.getByRole('dialog')).toContainText(say(step.deduction));
  await page.keyboard.type('12');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Rules')).toBeFocused();
  await expect(entry(page)).toHaveValue('');
});

test('settings change the rules, and the round left behind waits', async ({ page }) => {
  const choose = async (name: RegExp) => {
    await page.getByText('Settings').click();
    await page.getByRole('radio', { name }).check();
  };
  await open(page, '/bulls');
  await guess(page, '0123');

  await choose(/Moo/);
  await button(page, 'Play these rules').click();
  await expect(page.getByText('Find 4 different digits from 0 to 9.')).toBeVisible();
  await expect(page.getByText('The secret has no 0.')).toBeHidden();

  await choose(/Custom/);
  await page.getByLabel('Length (').fill('6');
  await page.getByLabel('Symbols (').fill('3');
  await button(page, 'Play these rules').click();
  await expect(alerts(page)).toHaveText(/3 symbols cannot fill 6 places/);
  await page.getByLabel(/^Repeats/).check();
  await button(page, 'Play these rules').click();
  await expect(page).toHaveURL('/bulls?length=6&symbols=3&repeats=true');
  await expect(page.getByText('Find 6 digits from 1 to 3, repeats allowed.')).toBeVisible();

  await choose(/Classic/);
  await button(page, 'Play these rules').click();
  await expect(clues(page)).toHaveText([/^0123/]);
});

test('sharing copies without the clipboard API', async ({ page, baseURL }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'clipboard'));
  await open(page, '/?length=3&repeats&seed=two+words&utm_source=chat');
  expect(await shared(page)).toMatchObject({
    link: `${baseURL}/bulls?length=3&symbols=9&repeats=true&seed=two%20words`,
    command: "parlour bulls --length 3 --symbols 9 --repeats --seed 'two words'",
  });
  await button(page, 'Share').click();
  await button(page, 'Copy command').click();
  await expect(page.getByText('Command copied.')).toBeVisible();
  await open(page, '/bingo/check');
  const box = page.getByLabel('Tickets, a row a line');
  await box.press('ControlOrMeta+v');
  await expect(box).toHaveValue(/^parlour bulls --length/);
});

test('a limit on guesses is chosen in the settings, and holds for the next round', async ({
  page,
}) => {
  await open(page, '/bulls?seed=parlour');
  await page.getByText('Settings').click();
  await page.getByLabel('Guesses (1–30)').fill('2');
  await button(page, 'Play these rules').click();
  await expect(page).toHaveURL('/bulls?guesses=2&seed=parlour');
  await expect(page.getByText('2 guesses left. The secret has no 0.')).toBeVisible();
  await guess(page, '1234');
  await expect(page.getByText('1 guess left. The secret has no 0.')).toBeVisible();
  await guess(page, '5678');
  await expect(heading(page, 'You are out of guesses. The secret was 6842.')).toBeVisible();
  await button(page, 'Play again').click();
  await expect(page.getByText('2 guesses left. The secret has no 0.')).toBeVisible();
});
