import { expect, type Page } from '@playwright/test';
import { awardTo, check, chooseFile, confirm, downloaded, openProjector, press } from './night.ts';
import { button, heading, open, test } from './table.ts';

test.use({ serviceWorkers: 'allow', viewport: { width: 1366, height: 650 } });

/** Calls until a card has the prize, and awards it. Gives its serial. */
async function playPrize(page: Page, name: string, next: (call: number) => Promise<void>) {
  const count = page.getByRole('heading', { name: /^Call \d+|^Eyes down/ });
  let call = Number(/\d+/.exec(await count.innerText()) ?? 0);
  while (await page.getByText(/it, unclaimed/).isHidden()) {
    await next(++call);
    await expect(count).toHaveText(new RegExp(`^Call ${call} `));
  }
  await button(page, 'Check a claim').click();
  const serial = /unclaimed: (\d+)/.exec(await page.getByRole('dialog').innerText())![1];
  await check(page, serial);
  await awardTo(page, name);
  return serial;
}

test('a three-game night runs offline after one visit, through to its audit', async ({
  page,
  context,
}) => {
  test.slow();
  await page.clock.install();
  await open(page, '/');
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await context.setOffline(true);
  const [worker] = context.serviceWorkers();
  expect(await worker.evaluate(() => fetch('/chess').catch(() => 'offline'))).toBe('offline');

  await open(page, '/bingo/night');
  await button(page, 'Plan a programme').click();
  await page.getByLabel('Title').fill('Jõulubingo');
  await page.getByLabel('Number of cards').fill('100');
  const game = (number: number) => page.getByRole('group', { name: `Game ${number}` });
  await button(page, 'Remove prize 3').click();
  await page.getByLabel('Reward 1').fill('=A hamper');
  await button(page, 'Add a game').click();
  await game(2).getByLabel('Format').selectOption('speed30');
  await button(page, 'Add a game').click();
  await expect(game(3).getByText(/^About \d+ calls/)).toBeVisible();
  await button(page, 'Start the night').click();

  await button(page, 'Print or sell').click();
  await page.getByLabel('Number of cards').fill('120');
  expect(await downloaded(page, 'Download PDF')).toMatch(/^%PDF/);
  await expect(page.getByText('120 cards in play.')).toBeVisible();
  const series = /series (\w+)/.exec(
    await page
      .getByText(/· series/)
      .first()
      .innerText(),
  )![1];
  await page.getByLabel('Number of cards').fill('2');
  await downloaded(page, 'Download CSV');
  await page.getByRole('textbox', { name: 'Serials', exact: true }).fill('1-110, 115');
  await button(page, 'Sell').click();
  await expect(page.getByText('111 cards in play.')).toBeVisible();
  await button(page, 'Calling').click();

  const projector = await openProjector(page);
  const sealed = async () => /draw (.*)…/.exec(await projector.locator('summary').innerText())![1];
  const seen = [await sealed()];
  await page.getByText('Show that it is fair').click();
  await page.getByLabel("The audience's words").fill('purple teapot');
  await button(page, 'Mix in').click();
  await expect(projector.getByText('purple teapot')).toBeVisible();
  const click = () => press(page, 'PageDown');
  const serials = [await playPrize(page, 'Table 1', click)];
  await button(page, 'Next prize: Four corners').click();
  await expect(heading(page, 'Four corners')).toBeVisible();
  await page.reload();
  serials.push(await playPrize(page, 'Table 2', click));
  await confirm(page, 'End game 1');
  await expect(projector.getByText(/^Four corners: won by Table 2/)).toBeVisible();

  await button(page, 'Start game 2').click();
  await expect(heading(projector, 'Eyes down!')).toBeVisible();
  seen.push(await sealed());
  serials.push(await playPrize(page, 'Table 3', click));
  await confirm(page, 'End game 2');

  await button(page, 'Start game 3').click();
  await button(page, 'Real drum').click();
  // 7 and 30 share no factor, so this drum gives each ball once.
  const drum = (call: number) => page.keyboard.type(`${((7 * call) % 30) + 1}\n`);
  serials.push(await playPrize(page, 'Table 4', drum));
  await confirm(page, 'End game 3');
  await confirm(page, 'Close the night');
  await expect(heading(projector, 'Thank you for playing!')).toBeVisible();

  const rows = (await downloaded(page, 'Winners as CSV')).trim().split('\n').slice(1);
  expect(rows.map((row) => row.split(',').slice(4, 6))).toEqual(
    serials.map((serial, index) => [serial, `Table ${index + 1}`]),
  );
  expect(rows[0]).toContain(",'=A hamper,");
  const file = await downloaded(page, "The night's file");

  await page.getByRole('link', { name: 'Night', exact: true }).click();
  await expect(page.getByText(`3 games · series ${series}`)).toBeVisible();
  expect(await downloaded(page, 'Download')).toBe(file);
  await button(page, 'Read').click();
  await page.getByRole('link', { name: 'Audit a night' }).click();
  await expect(heading(page, 'Audit a night')).toBeVisible();
  await page.waitForLoadState();
  await page.getByLabel('Commitments').fill(seen.join('\n'));
  await chooseFile(page, 'Choose a file', file);
  await expect(heading(page, 'The file agrees with itself')).toBeVisible();
  await expect(page.getByText(/^Agrees with the record The hall saw|^Unverifiable/)).toHaveText([
    /^Agrees with the record/,
    /^Agrees with the record/,
    /^Unverifiable/,
  ]);
});
