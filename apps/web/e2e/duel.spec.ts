import { pickSecret, RULE_SETS, score } from '@parlour/engine/internal/bulls-and-cows';
import { expect, type Page } from '@playwright/test';
import { alerts, button, duelClues, entry, guess, heading, open, test } from './table.ts';

/** Waits for the page to ask for something, and types the answer. */
async function answer(page: Page, prompt: string | RegExp, keys: string) {
  await expect(page.getByRole('status')).toContainText(prompt);
  await page.keyboard.type(`${keys}\n`);
}

for (const level of ['easy', 'medium', 'perfect', 'champion']) {
  test(`the ${level} computer is beaten, and then starts the rematch`, async ({ page }) => {
    await open(page, `/bulls/duel?seed=a&opponent=${level}`);
    await answer(page, 'Choose your secret.', '2381');
    await answer(page, 'Make a guess.', '0123');
    await expect(duelClues(page, 'Computer')).toHaveCount(1);
    await page.reload();
    await answer(page, 'Make a guess.', pickSecret(RULE_SETS.classic, 'a'));
    await expect(heading(page, 'You won in 2 guesses!')).toBeVisible();
    await button(page, 'Play again').click();
    await button(page, 'Pick for me').click();
    await button(page, 'Keep secret').click();
    await expect(duelClues(page, 'Computer')).toHaveCount(1);
    await expect(duelClues(page, 'You')).toHaveCount(0);
  });
}

test('a typed secret outlasts the choice of a level, and two tabs share one computer', async ({
  page,
  context,
}) => {
  await open(page, '/bulls/duel?seed=a');
  await page.keyboard.type('2381');
  await button(page, 'Easy').click();
  await expect(button(page, 'Easy')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Enter');
  await expect(entry(page)).toBeAttached();
  const other = await context.newPage();
  await open(other, page.url());
  for (const [turn, tab] of [page, other].entries()) {
    await answer(tab, 'Make a guess.', `012${turn + 3}`);
    for (const shown of [page, other]) {
      await expect(duelClues(shown, 'Computer')).toHaveCount(turn + 1);
      await expect(alerts(shown)).toHaveCount(0);
    }
  }
});

test("friends' secrets show nowhere until the end", async ({ page }) => {
  await open(page, '/bulls/duel');
  await button(page, 'Friend on this device').click();
  await expect(heading(page, /^Player 1, choose/)).toBeVisible();
  await page.keyboard.type('688');
  await expect(page.locator('form', { has: page.getByLabel('Your secret') })).toHaveText('•••');
  await page.keyboard.type('75\n');
  await expect(alerts(page)).toHaveText(
    'A secret is 4 different digits from 1 to 9; type it again.',
  );
  await page.keyboard.type('6875\n');
  await answer(page, 'Player 2, choose', '2381');
  await answer(page, 'Player 1, make a guess.', '1234');
  await expect(duelClues(page, 'Player 1')).toHaveText([/0 bulls, 3 cows/]);
  await expect(page.getByRole('main')).not.toContainText(/6875|2381/);
  await answer(page, 'Player 2, make a guess.', '6875');
  await expect(heading(page, 'Player 2 won in 1 guess!')).toBeVisible();
  await expect(page.getByRole('main')).toContainText('The secret is 2381');

  await button(page, 'Review Player 1').click();
  await button(page, 'Try again from guess 1').click();
  await expect(heading(page, 'Second try')).toBeVisible();
  await guess(page, '2381');
  await expect(heading(page, 'You cracked it in 1 guess!')).toBeVisible();
});

test('a secret that stayed on paper is reviewed without a second try', async ({ page }) => {
  await open(page, '/bulls/duel?opponent=friend&paper');
  await answer(page, 'Player 1, make a guess.', '1234');
  await answer(page, 'Player 2, score 1234', '03');
  await answer(page, 'Player 2, make a guess.', '5678');
  await answer(page, 'Player 1, score 5678', '40');
  await button(page, 'Review Player 1').click();
  await expect(page.getByRole('list', { name: 'Graded guesses' })).toContainText('Left220');
  await expect(button(page, 'Try again from guess 1')).toHaveCount(0);
});

test('the computer cracks a secret on paper, with both boards in view', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, '/bulls/duel?seed=a&opponent=perfect&paper&second');
  const pad = page.getByRole('group', { name: /^Score \d{4}/ });
  const ending = heading(page, /^The computer won in [1-7] guess/);
  for (let turn = 1; turn <= 7; turn++) {
    const { bulls, cows } = score('2381', (await pad.getAttribute('aria-label'))!.slice(6, 10));
    await page.keyboard.type(`${bulls}/${cows}\n`);
    await expect(duelClues(page, 'Computer')).toHaveCount(turn);
    if (bulls === 4) break;
    await answer(page, 'Make a guess.', `012${turn + 2}`);
  }
  await expect(ending).toBeVisible();
  for (const name of ['You', 'Computer']) {
    await expect(duelClues(page, name).last()).toBeInViewport({ ratio: 0.95 });
  }
});

test('replies that contradict each other are pointed out and corrected', async ({ page }) => {
  await open(page, '/bulls/duel?opponent=friend&paper');
  await answer(page, 'Player 1, make a guess.', '1234');
  await answer(page, 'Player 2, score 1234', '31');
  await expect(alerts(page)).toHaveText(/^3 bulls, 1 cow is impossible/);
  await page.keyboard.type('03\n');
  await answer(page, 'Player 2, make a guess.', '1235');
  await answer(page, 'Player 1, score 1235', '00');
  await answer(page, 'Player 1, make a guess.', '5678');
  await answer(page, 'Player 2, score 5678', '20');
  await expect(alerts(page)).toHaveText(/check clue 1 or 2/);
  await button(page, 'Make clue 2 0 bulls, 1 cow').click();
  await expect(duelClues(page, 'Player 1')).toHaveText([/3 cows/, /0 bulls, 1 cow/]);
  await expect(entry(page)).toBeAttached();

  await page.getByText('Correct a reply').click();
  await page.getByLabel('Should have been').selectOption('1 bull, 2 cows');
  await button(page, 'Correct it').click();
  await expect(duelClues(page, 'Player 1').first()).toHaveText(/1 bull, 2 cows/);
  // A slip of the friend who does not hold the device can be corrected too.
  await page.getByRole('combobox', { name: 'Clue' }).selectOption('Player 2, 1: 1235');
  await button(page, 'Correct it').click();
  await expect(duelClues(page, 'Player 2')).toHaveText([/1 bull, 2 cows/]);
});

test('a mistyped win is corrected after the end, and the duel goes on', async ({ page }) => {
  await open(page, '/bulls/duel?seed=parlour&paper&second');
  await expect(button(page, 'Score')).toBeVisible();
  await page.keyboard.type('40\n');
  await expect(heading(page, 'The computer won in 1 guess.')).toBeVisible();
  await expect(button(page, 'Show its secret')).toBeVisible();
  await page.getByText('Correct a reply').click();
  await page.getByLabel('Should have been').selectOption('1 bull, 0 cows');
  await button(page, 'Correct it').click();
  await expect(duelClues(page, 'Computer')).toHaveText([/1 bull, 0 cows/]);
  await page.reload();
  await answer(page, 'Make a guess.', '6842');
  await expect(heading(page, 'You won in 1 guess!')).toBeVisible();
});
