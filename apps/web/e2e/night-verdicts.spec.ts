import { topRowOf } from '@parlour/engine/internal/bingo';
import { expect, type Page } from '@playwright/test';
import {
  awardTo,
  calls,
  check,
  chooseFile,
  confirm,
  nightFile,
  nightView,
  openNight,
  openProjector,
  untilComplete,
} from './night.ts';
import { auditThemes, join, openRoom, test, verdict } from './rooms.ts';
import { alerts, button, heading, open } from './table.ts';

const NIGHT = { format: 'us75', pattern: 'line', cards: 120, series: 'xy81cvhe' };
const dialog = (page: Page) => page.getByRole('dialog');

test('a code is compared with paper as it is typed, and keeps its spaces', async ({ page }) => {
  await open(page, '/bingo/night');
  await button(page, 'Plan a programme').click();
  await page.getByLabel('Format').selectOption('lotto75');
  await page.getByLabel('Series code').fill('SPRING  FAIR');
  await expect(page.getByText('If it begins 14 16 39 59 75:')).toBeVisible();
  await auditThemes(page);
  await button(page, 'Use “spring  fair”').click();
  await expect(verdict(page, 'card 1 should begin 14 16 39 59 75')).toBeVisible();
  await button(page, 'Start the night').click();
  await expect(page.getByText('Card 1 should begin 14 16 39 59 75.')).toBeVisible();
});

test('a true claim that a wrong code refuses is put right in the same dialog', async ({ page }) => {
  const { moves, complete } = untilComplete(NIGHT);
  await openNight(page, { ...NIGHT, series: 'XY81CVHE' }, moves);
  await button(page, 'Real drum').click();
  await check(page, complete[0]);
  await expect(verdict(page, 'No win.')).toContainText('75-ball American, series XY81CVHE');
  await page.getByText('Other numbers on paper?').click();
  await expect(dialog(page)).toContainText(topRowOf('us75', 'xy81cvhe', complete[0]).join(' '));
  await button(page, 'Use xy81cvhe').click();
  await button(page, 'Correct the code').click();
  await awardTo(page, 'Mari');
  await page.reload();
  await expect(page.getByText(/^Won by Mari/)).toBeVisible();
  await expect(button(page, 'Real drum')).toHaveAttribute('aria-pressed', 'true');
});

test('an earlier win warns before it displaces, and clears the projector', async ({ page }) => {
  const [earliest] = untilComplete(NIGHT).complete;
  const { moves, complete } = untilComplete(NIGHT, 6);
  const later = complete.find((serial) => !untilComplete(NIGHT).complete.includes(serial));
  await openNight(page, NIGHT, [...moves, `claim ${later} Jo`, 'show 121']);
  const projector = await openProjector(page);
  await expect(heading(projector, 'No win')).toBeVisible();
  await check(page, earliest);
  await expect(verdict(page, 'Bingo!')).toContainText(`It takes the prize from Jo (card ${later})`);
  await button(page, 'Award it instead').click();
  await expect(alerts(page)).toHaveText(
    `An earlier win has taken the prize from Jo (card ${later}).`,
  );
  await expect(heading(projector, 'Bingo!')).toBeVisible();
});

test('sales add up, one is taken back, and a typed count is saved with them', async ({ page }) => {
  await openNight(page, NIGHT);
  await button(page, 'Print').click();
  await page.getByLabel('Cards printed').fill('150');
  const serials = page.getByRole('textbox', { name: 'Serials', exact: true });
  for (const [typed, action, sold] of [
    ['1-10', 'Sell', '1-10'],
    ['145', 'Sell', '1-10, 145'],
    ['10', 'Take back', '1-9, 145'],
  ]) {
    await serials.fill(typed);
    await button(page, action).click();
    await expect(verdict(page, `Sold: ${sold}.`)).toBeVisible();
    await expect(serials).toHaveValue('');
  }
});

test('the hall sees the digest, and an altered file is not opened', async ({ page }) => {
  const moves = [...calls(3), 'award Mari'];
  await openNight(page, NIGHT, moves);
  const projector = await openProjector(page);
  await button(page, 'Winners').click();
  await confirm(page, 'Close the night');
  const digest = nightView(NIGHT, [...moves, 'close'])
    .digest.match(/.{4}/g)
    .join(' ');
  for (const window of [page, projector]) await expect(window.getByText(digest)).toBeVisible();
  await open(page, '/bingo/night');
  await chooseFile(page, "Open a night's file", nightFile(NIGHT, moves).replace('Mari', 'Jo'));
  await expect(alerts(page)).toHaveText(/^This file fails the audit/);
});

test('a late guest waits until the host lets them in', async ({ page, device }) => {
  const code = await openRoom(page);
  await page.keyboard.press('PageDown');
  await expect(heading(page, 'Called so far')).toBeVisible();
  const phone = await join(await device(), code, 'Ann');
  await expect(verdict(phone, 'Ask the host to let you in')).toBeVisible();
  await check(page, 9996);
  await expect(verdict(page, 'plays from the next game')).toBeVisible();
  await check(page, 37);
  await expect(verdict(page, 'Card 37 is not in play')).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Let in Ann').click();
  await expect(verdict(phone, 'Ask the host to let you in')).toBeHidden();
});
