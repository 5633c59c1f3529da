import { expect } from '@playwright/test';
import { audit, auditDialog } from './audit.ts';
import {
  awardTo,
  calls,
  check,
  chooseFile,
  confirm,
  nightFile,
  openNight,
  openProjector,
  untilComplete,
} from './night.ts';
import { alerts, button, heading, open, test } from './table.ts';

const NIGHT = { cards: 120, games: ['us75: line = A hamper, full', 'uk90'] };
const { moves, complete } = untilComplete(NIGHT);

for (const colorScheme of ['light', 'dark'] as const) {
  test.describe(`${colorScheme}, on a phone`, () => {
    test.use({
      colorScheme,
      viewport: { width: 360, height: 640 },
      contextOptions: { reducedMotion: 'reduce' },
    });

    test('planning a night', async ({ page }) => {
      await openNight(page, NIGHT);
      await audit(page);
      await button(page, 'Print').click();
      await expect(button(page, 'Download PDF')).toBeVisible();
      await audit(page);
      await open(page, '/bingo/night');
      await audit(page);
      await button(page, 'Plan a programme').click();
      await expect(page.getByText(/min in all/)).toBeVisible();
      await audit(page);
    });

    test('hosting a night', async ({ page }) => {
      await openNight(page, NIGHT, moves);
      await button(page, 'Timer').click();
      await check(page, complete[0]);
      await audit(page);
      await page.evaluate(() => Reflect.deleteProperty(IDBObjectStore.prototype, 'put'));
      await awardTo(page, 'Table 4');
      await expect(alerts(page)).toHaveText(/^Not saved/);
      await audit(page);
      await auditDialog(page, 'End game early');
      await confirm(page, 'End game early', 'End game 1');
      await audit(page);
      await confirm(page, 'Close the night');
      await audit(page);
    });

    test('the projector', async ({ page }) => {
      await openNight(page, NIGHT);
      const projector = await openProjector(page);
      const won = [...moves, `claim ${complete[0]}`];
      for (const [played, shows] of [
        [[], 'Eyes down!'],
        [won, 'Bingo!'],
        [[...won, 'show 1'], 'No win'],
        [[...won, 'show 1', 'end'], 'Game 1 has ended'],
      ] as const) {
        await openNight(page, NIGHT, [...played]);
        await expect(heading(projector, shows)).toBeVisible();
        await audit(projector);
      }
    });

    test('the audit', async ({ page }) => {
      await open(page, '/bingo/audit');
      const text = nightFile(NIGHT, [...calls(5), 'end', 'next', 'call 7', 'close']);
      await chooseFile(page, 'Choose a file', text);
      await expect(heading(page, 'The file agrees with itself')).toBeVisible();
      await audit(page);
      await chooseFile(page, 'Choose a file', text.replace('"called":[7]', '"called":[8]'));
      await expect(alerts(page)).toBeVisible();
      await audit(page);
    });
  });
}
