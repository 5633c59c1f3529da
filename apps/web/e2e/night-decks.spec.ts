import { mediaIdOf, writeDeckFile } from '@parlour/engine/internal/decks';
import { expect, type Page } from '@playwright/test';
import { audit } from './audit.ts';
import { awardTo, check, downloaded, openNight, openProjector, press } from './night.ts';
import { alerts, button, closeDialog, heading, open, test } from './table.ts';
import { wave } from './wave.ts';

const SUMS = Array.from({ length: 12 }, (_, at) => `7 × ${at + 2} | ${7 * (at + 2)}`).join('\n');

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const board = (page: Page) => page.getByRole('list', { name: 'Called so far' }).getByRole('img');
const dialog = (page: Page) => page.getByRole('dialog');

test.beforeEach(({ page }) => page.clock.install());

test('cards printed before an edit are judged, once their answers are shown', async ({ page }) => {
  await open(page, '/bingo/decks');
  await button(page, 'New deck').click();
  await page.getByLabel('Title').fill('Sevens');
  await page.getByLabel('Words or questions').fill(SUMS);
  await page.getByLabel('Players').fill('5');
  const editor = page.url();
  await link(page, 'Print cards').click();
  const printed = (await downloaded(page, 'Download CSV')).trim().split(/\r?\n/);
  const [serial, ...cells] = printed.at(-1)!.split(',');
  expect(serial).toBe('5');

  await open(page, editor);
  await page.getByLabel('Words or questions').fill(`${SUMS}\n7 × 14 | 98`);
  await expect(page.getByText(/^13 answers/)).toBeVisible();
  await link(page, 'Host a night').click();
  await expect(alerts(page)).toContainText('are of another version of this deck');
  await link(page, 'Play with those cards').click();
  await expect(page.getByLabel('Play with the 5 cards that you made')).toBeChecked();
  await button(page, 'Quick start').click();
  const projector = await openProjector(page);

  await press(page, 'Space');
  const question = await projector
    .getByRole('status')
    .getByText(/7 × \d+/)
    .textContent();
  const answer = String(7 * Number(question!.split('×')[1]));
  for (const screen of [page, projector]) await expect(board(screen)).toHaveCount(0);
  await expect(projector.getByRole('status').getByText(answer, { exact: true })).toHaveCount(0);
  await audit(page);
  await press(page, 'Space');
  for (const screen of [page, projector]) await expect(board(screen)).toHaveAccessibleName(answer);

  await check(page, 5);
  await expect(dialog(page)).toContainText('No win.');
  await expect(dialog(page).getByRole('cell')).toContainText(cells);
  await closeDialog(page);

  // Any seven of a card's nine cells hold a line, and it lacks only three items.
  for (let call = 2; call <= 10; call++) {
    await press(page, call === 2 ? 'Space' : 'a');
    await expect(heading(page, `Call ${call} of 12`)).toBeVisible();
  }
  await page.reload();
  await check(page, 5);
  await expect(dialog(page)).toContainText('can be checked once the answers are shown');
  await expect(board(projector)).toHaveCount(1);
  await dialog(page).getByRole('button', { name: 'Show 9 answers' }).click();
  await awardTo(page, 'Mari');
  await expect(projector.getByText(/Line: won by.*Mari/)).toBeVisible();
});

test('a song plays from its chosen point, and its title waits for the host', async ({ page }) => {
  const bytes = wave(30);
  const file = mediaIdOf(bytes, 'wav');
  const items = [...'ABCDEFGHI'].map((name) => ({
    face: `Tune ${name}`,
    song: { file, from: 12 },
  }));
  const buffer = Buffer.from(writeDeckFile({ title: 'Party', items }, new Map([[file, bytes]])));
  // The desk's player is not in the page, so the test puts it there.
  await page.addInitScript(() => {
    const play = Audio.prototype.play;
    Audio.prototype.play = function () {
      document.body.append(this);
      this.addEventListener(
        'playing',
        () => (this.dataset.from = `${Math.round(this.currentTime)}`),
      );
      return play.call(this);
    };
  });
  await open(page, '/bingo/decks');
  await page.locator('[type=file]').setInputFiles({ name: 'party.deck', mimeType: '', buffer });
  await link(page, 'Host a night').click();
  await button(page, 'Quick start').click();
  const projector = await openProjector(page);
  await press(page, 'Space');
  await expect(page.locator('audio')).toHaveAttribute('data-from', '12');
  await expect(projector.getByText('Which song is this?')).toBeVisible();
  for (const screen of [page, projector]) await expect(screen.getByText(/Tune/)).toHaveCount(0);
  await button(page, 'Pause the song').click();
  await expect(page.locator('audio')).toHaveJSProperty('paused', true);
  await press(page, 'ArrowRight');
  await expect(board(projector)).toHaveAccessibleName(/^Tune [A-I]$/);
});

test('with no caller, the host accepts marks that make a line', async ({ page }) => {
  await openNight(page, { games: [{ deck: { items: [...'ABCDEFGHIJ'] }, noCaller: true }] });
  const projector = await openProjector(page);
  await check(page, 3);
  const cells = dialog(page).getByRole('table').getByRole('button');
  for (const at of [0, 1, 3]) await cells.nth(at).click();
  await expect(dialog(page).getByRole('button', { pressed: true })).toHaveCount(3);
  await expect(button(page, 'Accept')).toBeHidden();
  await cells.nth(2).click();
  await audit(page);
  await button(page, 'Accept').click();
  await expect(projector.getByText(/Line: won by.*card 3/)).toBeVisible();
});
