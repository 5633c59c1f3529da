import { unwrap } from '@parlour/engine';
import {
  dealTicket,
  FORMATS,
  lotteryInvitation,
  parseLotteryConfig,
  runLottery,
} from '@parlour/engine/internal/bingo';
import { formatCommand, formatLink, nextSeed } from '@parlour/engine/internal/shared';
import { formatNumber } from '@parlour/messages';
import { expect, type Page } from '@playwright/test';
import { alerts, button, counted, heading, open, shared, test } from './table.ts';

const tickets = (page: Page) => page.getByLabel('Tickets (up to');
const tally = (page: Page) => page.getByRole('group', { name: 'Prizes' }).getByRole('button');
const balls = (page: Page) => page.getByRole('list', { name: 'Winning numbers' }).getByRole('img');
const expectTally = (page: Page, winners: Record<string, number>) =>
  expect(tally(page).locator('strong')).toHaveText(
    Object.values(winners).map((count) => counted(count, 'winner')),
  );

test("a seed gives the engine's draw and winning tickets", async ({ page }) => {
  const result = runLottery({ format: 'lotto75', balls: 35, tickets: 50_000 }, 'demo');
  await open(page, '/bingo/lottery?seed=demo&tickets=50000');
  await expect(balls(page)).toHaveText(result.drawn.map(String));
  await expect(
    page.getByText(`The first 20 of ${formatNumber(result.winners.corners)}.`),
  ).toBeVisible();

  await expect(tally(page).nth(1)).toHaveText(
    new RegExp(
      `^Diagonal game ${result.winners.diagonals} winners \\d+ expected with these balls$`,
    ),
  );
  await tally(page).nth(1).click();
  const serials = result.serials.diagonals;
  await expect(page.getByText(/^Ticket [\d,]+$/)).toHaveText(
    serials.map((serial) => `Ticket ${formatNumber(serial)}`),
  );
  const first = page.getByRole('table').first().getByRole('cell');
  const numbers = dealTicket(FORMATS.lotto75, 'demo', serials[0]).flat();
  await expect(first).toHaveText(numbers.map((number) => new RegExp(`^${number}\\b`)));
  await expect(first.filter({ hasText: 'winning' })).toHaveCount(9);

  await tally(page).filter({ hasText: 'Full game 0 winners' }).click();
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

for (const options of [
  ...Object.keys(FORMATS).map((format) => ({ format, tickets: 600 })),
  { format: 'us75', pattern: 'XX/X. turned anywhere', balls: 12 },
  { format: 'uk90', until: 'two-lines' },
  { format: 'shutter80', pattern: 'frame', until: 'XX../..../..../..XX' },
  { preset: 'bingo-loto', jackpotLimit: 70, tickets: 5000 },
]) {
  test(`the invitation to ${JSON.stringify(options)} plays that lottery`, async ({ page }) => {
    const config = unwrap(parseLotteryConfig(options));
    const { drawn, winners } = runLottery(config, 'demo');
    const invitation = lotteryInvitation(config, 'demo');
    await open(page, formatLink(invitation));
    await expect(balls(page)).toHaveText(drawn.map(String));
    await expectTally(page, winners);
    expect((await shared(page)).command).toBe(formatCommand(invitation));
    // The form holds every setting: drawing again changes only the seed.
    await button(page, 'Draw').click();
    await expect
      .poll(async () => (await shared(page)).command)
      .toBe(formatCommand(lotteryInvitation(config, nextSeed('demo'))));
  });
}

test('the settings draw until someone wins, or by the rules of Bingo Loto', async ({ page }) => {
  await open(page, '/bingo/lottery?seed=demo');
  await page.getByText('Settings', { exact: true }).click();
  await page.getByRole('radio', { name: 'Until someone wins' }).check();
  await page.getByRole('radio', { name: '90-ball' }).check();
  await button(page, 'Draw with these settings').click();
  await expect(page).toHaveURL('/bingo/lottery?until=full&format=uk90&seed=demo');
  await expect(heading(page, 'Winners of the full house')).toBeVisible();

  for (const [limit, verdict] of [
    ['25', 'No jackpot.'],
    ['75', 'Jackpot!'],
  ]) {
    await page.getByText('Settings', { exact: true }).click();
    await page.getByRole('radio', { name: 'Bingo Loto' }).check();
    await page.getByLabel('Jackpot for').fill(limit);
    await button(page, 'Draw with these settings').click();
    await expect(page.getByText(verdict)).toBeVisible();
  }
  await expect(tally(page)).toHaveText([/^Centre/, /by ball 33, /, /by ball 38, /, /^Full/]);
});

test('a draw is kept in the address, for a reload and for more tickets', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, '/bingo/lottery');
  await expect(tally(page).last()).toBeInViewport({ ratio: 0.99 });
  const drawn = await balls(page).allTextContents();
  const seed = new URL(page.url()).searchParams.get('seed')!;
  await page.reload();
  await expect(balls(page)).toHaveText(drawn);
  await tickets(page).fill('5000');
  await button(page, 'Draw').click();
  await expect(page).toHaveURL(`/bingo/lottery?tickets=5000&seed=${seed}`);
  const { winners } = runLottery({ format: 'lotto75', balls: 35, tickets: 5000 }, seed);
  await expectTally(page, winners);
  await expect(balls(page)).toHaveText(drawn);
});

test('more winners are shown on request, to the last', async ({ page }) => {
  const { serials } = runLottery({ format: 'lotto75', balls: 35, tickets: 2500 }, 'demo', 2500);
  expect(serials.corners.length).toBeGreaterThan(40);
  await open(page, '/bingo/lottery?seed=demo&tickets=2500');
  for (let shown = 20; shown < serials.corners.length; shown *= 2) {
    await button(page, 'Show more winners').click();
  }
  await expect(page.getByText(/^Ticket [\d,]+$/)).toHaveText(
    serials.corners.map((serial) => `Ticket ${formatNumber(serial)}`),
  );
  await expect(button(page, 'Show more winners')).toBeHidden();
});
