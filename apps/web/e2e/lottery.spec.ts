import { dealTicket } from '@parlour/engine/bingo/deal';
import { FORMATS } from '@parlour/engine/bingo/formats';
import { runLottery } from '@parlour/engine/bingo/lottery';
import { nextSeed } from '@parlour/engine/share';
import { counted, formatNumber } from '@parlour/engine/words';
import { expect, type Page } from '@playwright/test';
import { alerts, button, heading, open, shared, test } from './table.ts';

const tickets = (page: Page) => page.getByLabel('Tickets', { exact: true });
const balls = (page: Page) => page.getByRole('list', { name: 'Winning numbers' }).getByRole('img');

test("a seed gives the engine's draw and winning tickets", async ({ page }) => {
  const result = runLottery({ format: 'lotto75', balls: 35, tickets: 50_000 }, 'demo');
  await open(page, '/bingo/lottery?seed=demo&tickets=50000');
  await expect(balls(page)).toHaveText(result.drawn.map(String));
  await expect(
    page.getByText(`The first 20 of ${formatNumber(result.winners.corners)}.`),
  ).toBeVisible();

  await button(page, `Diagonal game ${counted(result.winners.diagonals, 'winner')}`).click();
  const serials = result.serials.diagonals;
  await expect(page.getByText(/^Ticket [\d,]+$/)).toHaveText(
    serials.map((serial) => `Ticket ${formatNumber(serial)}`),
  );
  const first = page.getByRole('table').first().getByRole('cell');
  const numbers = dealTicket(FORMATS.lotto75, 'demo', serials[0]).flat();
  await expect(first).toHaveText(numbers.map((number) => new RegExp(`^${number}\\b`)));
  await expect(first.filter({ hasText: 'winning' })).toHaveCount(9);

  await button(page, 'Full game 0 winners').click();
  await expect(heading(page, 'No ticket won the full game')).toBeVisible();
  expect((await shared(page)).command).toBe('parlour bingo lottery --tickets 50000 --seed demo');
  await button(page, 'Draw').click();
  await expect(page).toHaveURL(`/bingo/lottery?tickets=50000&seed=${nextSeed('demo')}`);
});

test('the largest lottery shows its progress and can be cancelled', async ({ page }) => {
  await open(page, '/bingo/lottery');
  await expect(balls(page)).toHaveCount(35);
  await tickets(page).fill('100,000,001');
  await button(page, 'Draw').click();
  await expect(alerts(page)).toHaveText(/from 1 to 100,000,000/);

  await tickets(page).fill('100,000,000');
  await button(page, 'Draw').click();
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^[1-9]/);
  await button(page, 'Cancel').click();
  await expect(heading(page, 'Cancelled')).toBeVisible();
  await expect.poll(() => page.workers()).toEqual([]);

  await tickets(page).fill('10');
  await button(page, 'Draw').click();
  await expect(balls(page)).toHaveCount(35);
});

test('a worker that cannot load is reported, and can be tried again', async ({ page, context }) => {
  await open(page, '/bingo/lottery');
  await expect(balls(page)).toHaveCount(35);
  await context.route('**/*worker*', (route) => route.abort());
  await button(page, 'Draw').click();
  await expect(alerts(page)).toHaveText(/The lottery could not start/);
  await context.unrouteAll();
  await button(page, 'Draw').click();
  await expect(balls(page)).toHaveCount(35);
});
