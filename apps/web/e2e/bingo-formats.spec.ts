import { dealTicket, drawBalls, FORMATS } from '@parlour/engine/internal/bingo';
import { expect, type Page } from '@playwright/test';
import { ballsDrawn, button, open, shared, test } from './table.ts';

const cells = (page: Page) => page.getByRole('table', { name: 'Your ticket' }).getByRole('cell');
const prizes = (page: Page) => page.getByRole('list', { name: 'Prizes' });
const grid = (page: Page) => page.getByLabel('Or type it as a grid');
const ways = (page: Page) => page.getByRole('dialog').getByRole('img');
const pad = (page: Page, row: number, column: number) =>
  button(page, `Row ${row}, column ${column}`);

async function openChooser(page: Page, path: string) {
  await open(page, path);
  await page.getByText('Settings').click();
  await page.getByRole('button', { name: /^Play for/ }).click();
}

for (const format of Object.values(FORMATS)) {
  test(`${format.id} is picked in the settings and played to the end`, async ({ page }) => {
    await open(page, `/bingo?seed=demo&format=${format.id === 'uk90' ? 'us75' : 'uk90'}`);
    await page.getByText('Settings').click();
    await page.getByRole('radio', { name: format.title }).check();
    await button(page, 'Deal').click();
    await expect(ballsDrawn(page)).toHaveAttribute('max', `${format.usualDraw}`);
    await page.reload();
    await button(page, 'Skip to the end').click();
    const drawn = drawBalls(format, 'demo');
    await expect(cells(page)).toHaveText(
      dealTicket(format, 'demo')
        .flat()
        .map((number) => {
          if (number === null) return format.free ? 'Free' : '';
          return drawn.includes(number) ? new RegExp(`^${number} (marked|winning)$`) : `${number}`;
        }),
    );
    const board = page.getByRole('img', { name: `Called so far: ${drawn.join(', ')}` });
    await expect(board.locator('span')).toHaveCount(format.balls);
    await expect(board.locator('[data-called]')).toHaveCount(drawn.length);
    await expect(page.getByText('calls the next ball')).toBeHidden();
  });

  test(`${format.id} has its ticket, prizes and buttons in view together`, async ({ page }) => {
    for (const [width, height] of [
      [360, 640],
      [1366, 650],
    ]) {
      await page.setViewportSize({ width, height });
      await open(page, `/bingo?seed=demo&format=${format.id}`);
      let bottom = 0;
      for (const part of [page.getByRole('table'), prizes(page), button(page, 'Next ball')]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
        const box = (await part.boundingBox())!;
        expect(box.y).toBeGreaterThan(bottom);
        bottom = box.y + box.height;
      }
    }
  });
}

test('each prize shows its chance', async ({ page }) => {
  await open(page, '/bingo');
  await expect(page.getByRole('list', { name: 'Chances' }).getByRole('listitem')).toHaveText([
    /^Corner game.* 1 in 23$/,
    /^Diagonal game.* 1 in 1,779$/,
    /^Full game.* 1 in 286 billion$/,
  ]);
});

test('a named pattern is picked by its shape, and outlined on the ticket', async ({ page }) => {
  await openChooser(page, '/bingo?seed=demo');
  await button(page, 'Close').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByRole('button', { name: /^Play for/ }).click();
  await page.getByRole('radio', { name: 'Postage stamp' }).check();
  await expect(ways(page)).toHaveAccessibleName('4 ways to win');
  await button(page, 'Use this pattern').click();
  await expect(page.getByRole('button', { name: 'Play for Postage stamp' })).toBeFocused();
  await button(page, 'Deal').click();
  await expect(prizes(page)).toHaveText(/^Postage stamp Needs/);
  await expect(cells(page).filter({ hasText: 'wanted' })).toHaveCount(4);
  expect((await shared(page)).command).toBe('parlour bingo --pattern postage-stamp --seed demo');

  await page.getByText('Settings').click();
  await button(page, 'Back to the usual prizes').click();
  await button(page, 'Deal').click();
  await expect(prizes(page).getByRole('listitem')).toHaveCount(3);
});

test('a pattern is drawn by pointer and keyboard, and survives in the address', async ({
  page,
}) => {
  await openChooser(page, '/bingo?seed=demo&format=speed30');
  await button(page, 'Your own').click();
  await pad(page, 1, 1).hover();
  await page.mouse.down();
  await pad(page, 1, 2).hover();
  await page.mouse.up();
  await pad(page, 3, 3).hover();
  await expect(grid(page)).toHaveValue('XX./.../...');
  await page.getByLabel('Turned').check();
  await expect(ways(page)).toHaveAccessibleName('4 ways to win');
  await page.getByLabel('Anywhere').check();
  await expect(ways(page)).toHaveAccessibleName('12 ways to win');
  await page.getByLabel('Anywhere').uncheck();

  await button(page, 'Add a shape').click();
  await pad(page, 1, 1).focus();
  for (const key of ['ArrowDown', 'Space', 'Space', 'ArrowRight', 'Enter']) {
    await page.keyboard.press(key);
  }
  await expect(grid(page)).toHaveValue('XX./.../... | .../.X./... turned');
  await button(page, 'Use this pattern').click();
  await button(page, 'Deal').click();
  await expect(prizes(page)).toHaveText(/^Own pattern/);

  await openChooser(page, (await shared(page)).link);
  await expect(ways(page)).toHaveAccessibleName('5 ways to win');
  await button(page, 'Remove').click();
  await expect(grid(page)).toHaveValue('.../.X./... turned');
});

test('a typed grid is drawn, or its fault is named', async ({ page }) => {
  await openChooser(page, '/bingo?format=speed30');
  await button(page, 'Your own').click();
  await grid(page).fill('x.x\n.x\nx.x');
  await expect(page.getByText('Row 2 of the grid has 2 cells; it needs 3.')).toBeVisible();
  await expect(button(page, 'Use this pattern')).toBeHidden();
  await grid(page).fill('x.x\n.x.\nx.x');
  await expect(page.getByRole('button', { name: /^Row/, pressed: true })).toHaveCount(5);
});

test('a 90-ball pattern is drawn in whole rows', async ({ page }) => {
  await openChooser(page, '/bingo?format=uk90');
  await button(page, 'Your own').click();
  await button(page, 'Row 1').click();
  await button(page, 'Row 3').click();
  await button(page, 'Use this pattern').click();
  await button(page, 'Deal').click();
  await expect(prizes(page)).toHaveText('Own pattern 10 to go');
});

test('the patterns open on the one in play', async ({ page }) => {
  await openChooser(page, '/bingo?pattern=letter-u');
  await expect(page.getByRole('radio', { name: 'Letter U' })).toBeInViewport();
  await expect(button(page, 'Your own')).toBeInViewport();
});
