import { pickSecret, RULE_SETS } from '@parlour/engine/internal/bulls-and-cows';
import { expect } from '@playwright/test';
import { audit, auditDialog } from './audit.ts';
import { alerts, button, guess, heading, open, test } from './table.ts';

for (const colorScheme of ['light', 'dark'] as const) {
  test.describe(`${colorScheme}, on a phone`, () => {
    test.use({
      colorScheme,
      viewport: { width: 360, height: 640 },
      contextOptions: { reducedMotion: 'reduce' },
    });

    test('Bulls and Cows', async ({ page }) => {
      await open(page, '/bulls?secret=2381');
      await guess(page, '2134');
      await page.keyboard.type('n4n55');
      await page.getByText('Settings').click();
      await page.getByRole('radio', { name: /Custom/ }).check();
      await audit(page);
      for (const name of ['Rules', 'Share', 'Give up']) await auditDialog(page, name);
      await guess(page, '2381');
      await audit(page);
    });

    test('the coach, the review and the statistics', async ({ page }) => {
      await open(page, '/bulls/stats');
      await audit(page);
      for (const seed of ['one', 'two']) {
        await open(page, `/bulls?seed=${seed}`);
        await guess(page, pickSecret(RULE_SETS.classic, seed));
      }
      await open(page, '/bulls?secret=2381');
      for (const code of ['1234', '1243', '5678']) await guess(page, code);
      await page.keyboard.type('hh');
      await expect(page.getByText(/^A best guess is/)).toBeVisible();
      await audit(page);
      await guess(page, '2381');
      await button(page, 'Review this round').click();
      await expect(page.getByRole('img', { name: /^Secrets left/ })).toBeVisible();
      await audit(page);
      await open(page, '/bulls/stats');
      await expect(page.getByText(/^Lately/)).toBeVisible();
      await expect(page.getByRole('img', { name: /^Guesses lost/ })).toBeVisible();
      await audit(page);
    });

    test('the daily puzzle', async ({ page }) => {
      await page.clock.setFixedTime('2027-01-20T12:00');
      await open(page, '/bulls/daily');
      await expect(heading(page, 'January 2027')).toBeVisible();
      await audit(page);
      await guess(page, pickSecret(RULE_SETS.classic, 'daily 2027-01-20'));
      await expect(button(page, '20 January: won in 1 guess')).toBeVisible();
      await audit(page);
      await auditDialog(page, 'Share result');
    });

    test('the duel', async ({ page }) => {
      await open(page, '/bulls/duel?opponent=friend');
      await audit(page);
      await open(page, '/bulls/duel?opponent=friend&paper');
      await page.keyboard.type('1234\n');
      await button(page, '1 bull').click();
      await audit(page);
      await page.keyboard.type('2\n');
      await page.getByText('Correct a reply').click();
      await page.getByText('Settings', { exact: true }).click();
      await audit(page);
    });

    test('the assistant', async ({ page }) => {
      await open(page, '/bulls/assist?clues=1234=0/3');
      await expect(heading(page, 'Still possible')).toBeVisible();
      await audit(page);
      await open(page, '/bulls/assist?clues=1234=0/3,5678=2/0');
      await expect(alerts(page)).toBeVisible();
      await audit(page);
    });

    test('Bingo', async ({ page }) => {
      await open(page, '/bingo?seed=demo&balls=60');
      await audit(page);
      await auditDialog(page, 'Rules');
      await button(page, 'Skip to the end').click();
      await expect(button(page, 'Play again')).toBeVisible();
      await audit(page);
    });

    test('the lottery', async ({ page }) => {
      await open(page, '/bingo/lottery?seed=demo&tickets=100000000');
      await button(page, 'Cancel').click();
      await audit(page);
      await open(page, '/bingo/lottery?seed=demo');
      await expect(heading(page, 'Winners of the corner game')).toBeVisible();
      await audit(page);
    });

    test('Bingo in each format, and its patterns', async ({ page }) => {
      for (const format of ['uk90', 'shutter80', 'speed30', 'us75&pattern=kite']) {
        await open(page, `/bingo?seed=demo&format=${format}`);
        await button(page, 'Skip to the end').click();
        await expect(button(page, 'Play again')).toBeVisible();
        await page.getByText('Settings').click();
        await audit(page);
      }
      await page.getByRole('button', { name: /^Play for/ }).click();
      await audit(page);
      await button(page, 'Your own').click();
      await page.getByLabel('Or type it as a grid').fill('XX/X. | XXX anywhere');
      await audit(page);
    });

    test('Bingo Loto, the odds and the ticket check', async ({ page }) => {
      await open(page, '/bingo/lottery?seed=demo&preset=bingo-loto');
      await expect(heading(page, 'Winning numbers')).toBeVisible();
      await page.getByText('Settings', { exact: true }).click();
      await audit(page);
      await open(page, '/bingo/odds?format=uk90&tickets=12');
      await page.getByText('Show the figures').click();
      await page.getByLabel('Games to play').fill('200');
      await button(page, 'Simulate').click();
      await expect(page.getByRole('img', { name: /won on each call/ })).toBeVisible();
      await audit(page);
      await open(page, '/bingo/check');
      await audit(page);
      await button(page, 'Try an example').click();
      await expect(heading(page, '3 valid tickets')).toBeVisible();
      await audit(page);
    });

    test('the solver', async ({ page }) => {
      await open(page, '/bulls/solver?length=5&symbols=6&repeats');
      await button(page, 'Cancel').click();
      await page.getByText('Rules and clues').click();
      await audit(page);
      await open(page, '/bulls/solver?rules=pegs');
      await expect(heading(page, /^Perfect play/)).toBeVisible();
      await page.getByText('Show the figures').click();
      await page.getByRole('button', { name: /^0 bulls, 1 cow/ }).click();
      await audit(page);
      await auditDialog(page, 'About');
    });

    test('dead ends', async ({ page }) => {
      await open(page, '/chess');
      await audit(page);
      await open(page, '/bingo?balls=0');
      await expect(alerts(page)).toBeVisible();
      await audit(page);
    });
  });
}
