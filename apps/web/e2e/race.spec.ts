import { expect, type Page } from '@playwright/test';
import { restHand } from './accidents.ts';
import { audit } from './audit.ts';
import { button, heading, open, test } from './table.ts';

const call = (page: Page, number: number) => page.getByText(`Call ${number}`, { exact: true });

test('by keyboard, a false call costs two balls, and a quick one wins a tie', async ({ page }) => {
  await open(page, '/bingo/race?seed=a&pace=manual');
  await page.keyboard.press('Space');
  await expect(page.getByLabel('Type what to mark')).toBeFocused();
  await page.keyboard.type('63\nb');
  await expect(page.getByText('False call! You are back in 2 calls.')).toBeVisible();
  await expect(button(page, 'Mark 63')).toHaveAttribute('aria-pressed', 'false');
  for (let number = 2; number <= 30; number++) {
    await button(page, 'Next').click();
    await expect(call(page, number)).toBeVisible();
  }
  await page.keyboard.type('63\n66\n62\n71\n67\n');
  await expect(page.getByText('Call it!')).toBeVisible();
  await page.keyboard.press('!');
  await expect(heading(page, 'Bingo! You won on call 30.')).toBeVisible();
  await expect(page.getByText('Fox was complete too, but you called first.')).toBeVisible();
  await expect(page.getByText(/first or tied was 35\.2%/)).toBeVisible();
  await audit(page);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a strip is in reach, the clock stops for a hidden tab, and a rival wins', async ({
    page,
  }) => {
    await page.clock.install();
    await open(page, '/bingo/race?format=tombola&pattern=ambo&cards=6&rivals=6&seed=a');
    await button(page, 'Start').tap();
    await expect(call(page, 1)).toBeVisible();
    const boxes = await page
      .getByRole('button', { name: /^Mark/ })
      .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().toJSON()));
    const tickets = await page
      .getByRole('table')
      .evaluateAll((all) => all.map((one) => one.scrollHeight - one.parentElement!.clientHeight));
    expect(Math.max(...tickets)).toBeLessThanOrEqual(0);
    const { y } = (await button(page, 'Bingo!').boundingBox())!;
    expect(
      boxes.filter((box) => box.width >= 24 && box.height >= 24 && box.bottom < y),
    ).toHaveLength(90);

    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await page.clock.runFor(600_000);
    await restHand(page);
    await button(page, 'Resume').tap();
    await expect(async () => {
      await page.clock.runFor(1000);
      await expect(heading(page, /won on call/)).toBeVisible({ timeout: 50 });
    }).toPass({ intervals: [0] });
    await expect(page.getByRole('table', { name: 'The winning card' })).toBeVisible();
    await expect(page.getByText(/was about .*% \(±0\.\d points\)/)).toBeVisible();
  });

  test('a chosen deck asks its questions, and outlasts a reload', async ({ page }) => {
    await open(page, '/bingo/race?seed=a&pace=manual');
    await page.getByText('Settings', { exact: true }).tap();
    await page.getByRole('combobox', { name: 'Deck' }).selectOption('times-tables');
    await button(page, 'Deal a new race').tap();
    await expect(page).toHaveURL(/deck=times-tables.*pace=manual&seed=a/);
    await restHand(page);
    await button(page, 'Start').tap();
    const asked = page.getByRole('status').filter({ hasText: '×' });
    await expect(asked).toHaveText(/^\d+ × \d+$/);
    const [left, right] = (await asked.textContent())!.split(' × ').map(Number);
    await restHand(page);
    await button(page, 'Next').tap();
    await expect(call(page, 2)).toBeVisible();
    await page.reload();
    await expect(asked).toContainText(`${left} × ${right} → ${left * right}`);
    await expect(button(page, 'Resume')).toBeVisible();
  });
});
