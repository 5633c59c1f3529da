import { ballName, dealTicket, drawBalls, FORMATS } from '@parlour/engine/internal/bingo';
import { nextSeed } from '@parlour/engine/internal/shared';
import { expect, type Page } from '@playwright/test';
import { alerts, ballsDrawn, button, heading, open, shared, test } from './table.ts';

const FORMAT = FORMATS.lotto75;
const cells = (page: Page) => page.getByRole('table', { name: 'Your ticket' }).getByRole('cell');
const prizes = (page: Page) => page.getByRole('list', { name: 'Prizes' }).getByRole('listitem');

test("a seed gives the engine's ticket and balls, and the ticket marks itself", async ({
  page,
}) => {
  await open(page, '/bingo?seed=demo');
  const drawn = drawBalls(FORMAT, 'demo', 12);
  for (const [call, ball] of drawn.entries()) {
    await (call < 6 ? page.keyboard.press('Space') : button(page, 'Next ball').click());
    await expect(page.getByRole('status')).toHaveText(new RegExp(`^${ballName(FORMAT, ball)}\\b`));
  }
  const numbers = dealTicket(FORMAT, 'demo').flat();
  await expect(cells(page)).toHaveText(
    numbers.map((number) => (drawn.includes(number!) ? `${number} marked` : `${number}`)),
  );
  await expect(prizes(page).first()).toHaveText('Corner game Needs 3, 14, 66 and 75');
  await expect(page.getByText('1 in 286 billion')).toBeVisible();
  await page.reload();
  await expect(ballsDrawn(page)).toHaveAttribute('value', '12');
});

test('skipping to the end shows the win, and play goes on with the next seed', async ({ page }) => {
  await open(page, '/bingo?seed=demo&balls=60');
  expect((await shared(page)).command).toBe('parlour bingo --balls 60 --seed demo');
  await button(page, 'Skip to the end').click();
  await expect(heading(page, 'Bingo! You won the corner game.')).toBeVisible();
  await expect(prizes(page)).toHaveText([/Won on call 57/, /Needs 44 and 49/, /44, 49 and 50/]);
  await expect(cells(page).filter({ hasText: 'winning' })).toHaveText([/14/, /75/, /3/, /66/]);
  await button(page, 'Play again').click();
  await expect(cells(page)).toHaveText(dealTicket(FORMAT, nextSeed('demo')).flat().map(String));
});

test('autoplay calls until it is paused or the balls run out', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await open(page, '/bingo?balls=5');
  await page.clock.pauseAt(3_600_000);
  const called = (count: number) => expect(ballsDrawn(page)).toHaveAttribute('value', `${count}`);
  await button(page, 'Autoplay').click();
  await called(1);
  await page.clock.fastForward(2000);
  await called(2);
  await button(page, 'Autoplay').click();
  await page.clock.runFor(60_000);
  await button(page, 'Next ball').click();
  await called(3);
  await button(page, 'Autoplay').click();
  await called(4);
  await page.clock.fastForward(2000);
  await expect(button(page, 'Play again')).toBeVisible();
  await called(5);
});

test('settings change the number of balls', async ({ page }) => {
  await open(page, '/bingo');
  await page.getByText('Settings').click();
  await page.getByLabel('Balls to draw').fill('76');
  await button(page, 'Deal').click();
  await expect(alerts(page)).toHaveText(/from 1 to 75, not "76"/);
  await page.getByLabel('Balls to draw').fill('75');
  await button(page, 'Deal').click();
  await expect(ballsDrawn(page)).toHaveAttribute('max', '75');
  await button(page, 'Skip to the end').click();
  await expect(cells(page).filter({ hasText: 'winning' })).toHaveCount(25);
});

test('autoplay waits while a dialog is open', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await open(page, '/bingo');
  await page.clock.pauseAt(3_600_000);
  await button(page, 'Autoplay').click();
  await expect(ballsDrawn(page)).toHaveAttribute('value', '1');
  await button(page, 'Rules').click();
  await page.clock.runFor(60_000);
  await button(page, 'Close').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.clock.fastForward(2000);
  await button(page, 'Autoplay').click();
  // Moves are saved in order, so any that the timer made come before this one.
  await button(page, 'Next ball').click();
  await expect(ballsDrawn(page)).toHaveAttribute('value', '3');
});
