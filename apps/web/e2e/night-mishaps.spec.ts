// Nothing is lost in front of a full hall. The offline evening is in night-evening.spec.ts.
import { expect, type Page } from '@playwright/test';
import {
  called,
  calls,
  chooseFile,
  confirm,
  downloaded,
  nightView,
  openNight,
  openProjector,
  press,
  stopClock,
} from './night.ts';
import { alerts, button, heading, open, test } from './table.ts';

const NIGHT = { format: 'us75', cards: 120 };
const ORDER = nightView(NIGHT, calls(75)).called;

test.beforeEach(({ page }) => page.clock.install());

/** Waits out the timer for each ball up to this call. */
async function timedCalls(page: Page, from: number, to: number) {
  for (let call = from; call <= to; call++) {
    await page.clock.runFor(8000);
    await called(page, call);
  }
}

async function startTimer(page: Page) {
  await stopClock(page);
  await button(page, 'Timer').click();
  await button(page, 'Start').click();
}

/** Lets a minute pass, then shows by an undo that no ball came in it, even one not yet drawn. */
async function expectStopped(page: Page, count: number) {
  await page.clock.runFor(60_000);
  await button(page, 'Undo').click();
  expect(await called(page, count - 1)).toEqual(ORDER.slice(0, count - 1));
}

test('after 12 timed calls, a reload or a kill leaves the same 12, paused', async ({
  page,
  context,
}) => {
  await openNight(page, NIGHT);
  await startTimer(page);
  await timedCalls(page, 1, 12);
  await page.clock.resume();
  await page.reload();
  expect(await called(page, 12)).toEqual(ORDER.slice(0, 12));
  await stopClock(page);
  await button(page, 'Resume').click();
  await timedCalls(page, 13, 13);
  await page.close();

  await context.clock.resume();
  const later = await context.newPage();
  await open(later, '/bingo/night');
  await button(later, 'Resume').click();
  expect(await called(later, 13)).toEqual(ORDER.slice(0, 13));
  await expectStopped(later, 13);
});

test('balls from a drum can be taken back, and a repeat is refused by name', async ({ page }) => {
  await openNight(page, NIGHT);
  await button(page, 'Real drum').click();
  await page.keyboard.type('1\n2\n3\n\n');
  await called(page, 3);
  await button(page, 'Undo').click();
  expect(await called(page, 2)).toEqual([1, 2]);
  await page.keyboard.type('2\n');
  await expect(alerts(page)).toHaveText('Ball 2 was already called, as call 2.');
  // A stray click of the clicker must not draw a ball that the drum still holds.
  await page.getByLabel('Ball drawn').blur();
  await press(page, 'PageDown');
  await page.reload();
  await page.getByLabel('Ball drawn').fill('N 40');
  await page.keyboard.press('Enter');
  expect(await called(page, 3)).toEqual([1, 2, 40]);
});

test('undo, then call, gives the same ball, by every key', async ({ page }) => {
  await openNight(page, NIGHT, calls(3));
  for (const [back, on] of [
    ['PageUp', 'PageDown'],
    ['ArrowLeft', 'ArrowRight'],
    ['ArrowUp', 'ArrowDown'],
  ]) {
    await press(page, back);
    await called(page, 2);
    await press(page, on);
    expect(await called(page, 3)).toEqual(ORDER.slice(0, 3));
  }
  await button(page, 'Undo').click();
  await called(page, 2);
  await press(page, 'Space');
  expect(await called(page, 3)).toEqual(ORDER.slice(0, 3));
});

test('a bouncing clicker or a double tap calls and undoes once', async ({ page }) => {
  await openNight(page, NIGHT, calls(5));
  await stopClock(page);
  await press(page, 'PageDown');
  await called(page, 6);
  await page.clock.runFor(100);
  await page.keyboard.press('PageDown');
  await button(page, 'Undo').dblclick();
  await called(page, 5);
  await button(page, 'Next ball').dblclick();
  await called(page, 6);
  await page.clock.resume();
  await button(page, 'Winners').click();
  const { record } = JSON.parse(await downloaded(page, "The night's file"));
  expect(record.moves.map(({ text }) => text)).toEqual([...calls(6), 'undo', 'call']);
});

for (const [action, stop] of Object.entries({
  'switching to manual': (page: Page) => button(page, 'Manual').click(),
  'a double tap on Pause': (page: Page) => button(page, 'Pause').dblclick(),
  'a bouncing Space': async (page: Page) => {
    await page.keyboard.press('Space');
    await expect(button(page, 'Resume')).toBeVisible();
    await page.clock.runFor(100);
    await page.keyboard.press('Space');
  },
  'starting a claim': async (page: Page) => {
    await page.keyboard.press('c');
    await expect(page.getByLabel('Serial on the card')).toBeFocused();
    await page.keyboard.press('Escape');
  },
})) {
  test(`after ${action}, the timer brings no further ball`, async ({ page }) => {
    await openNight(page, NIGHT);
    await startTimer(page);
    await timedCalls(page, 1, 2);
    await page.clock.runFor(7900);
    await stop(page);
    await expectStopped(page, 2);
  });
}

test('the last ball ends the game cleanly, and nothing new erases it', async ({ page }) => {
  await openNight(page, NIGHT, calls(74));
  await stopClock(page);
  await button(page, 'Timer').click();
  await button(page, 'Resume').click();
  await timedCalls(page, 75, 75);
  await page.clock.runFor(60_000);
  await press(page, 'PageDown');
  await expect(page.getByText('All 75 balls have been called.')).toBeVisible();
  await expect(alerts(page)).toHaveCount(0);
  await page.clock.resume();
  await confirm(page, 'End game early', 'End game 1');
  await button(page, 'One more like this').click();
  await expect(page.getByText(/^Game 2 of 2/)).toBeVisible();

  await page.getByRole('link', { name: 'Night', exact: true }).click();
  await button(page, 'Quick start').click();
  await button(page, 'First ball').click();
  await called(page, 1);
  await page.goBack();
  await page.getByRole('listitem').filter({ hasText: 'Game 2 of 2' }).getByText('Resume').click();
  await button(page, 'Winners').click();
  await page.getByText('75 balls').click();
  await expect(page.getByText(ORDER.join(' '))).toBeVisible();
});

test('a deleted night can be brought back, or else stays gone', async ({ page }) => {
  await openNight(page, NIGHT, calls(3));
  await open(page, '/bingo/night');
  await button(page, 'Delete').click();
  await expect(button(page, 'Resume')).toBeHidden();
  await button(page, 'Plan a programme').click();
  await button(page, 'Back').click();
  await button(page, 'Undo').click();
  await button(page, 'Resume').click();
  expect(await called(page, 3)).toEqual(ORDER.slice(0, 3));
  await page.goBack();
  await button(page, 'Delete').click();
  await expect(button(page, 'Undo')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Quick start')).toBeVisible();
  await expect(button(page, 'Resume')).toBeHidden();
});

test('a second host tab follows the night, and its ball stops the timer', async ({
  page,
  context,
}) => {
  await openNight(page, NIGHT, calls(1));
  const other = await context.newPage();
  await open(other, page.url());
  await press(page, 'PageDown');
  await called(other, 2);
  await stopClock(page);
  await button(page, 'Timer').click();
  await button(page, 'Resume').click();
  await press(other, 'PageDown');
  expect(await called(page, 3)).toEqual(ORDER.slice(0, 3));
  await expectStopped(page, 3);
});

test("the projector's clicker outlives a second host tab", async ({ page, context }) => {
  await openNight(page, NIGHT, calls(1));
  const projector = await openProjector(page);
  const other = await context.newPage();
  await open(other, page.url());
  await press(other, 'PageDown');
  await called(projector, 2);
  await other.close({ runBeforeUnload: true });
  // A key can overtake the handover, so the first may be lost.
  await expect(async () => {
    await press(projector, 'PageDown');
    await expect(heading(page, 'Call 2 of 75')).toBeHidden({ timeout: 2000 });
  }).toPass({ timeout: 30_000 });
});

test('a game that begins in another tab leaves the draft of the programme', async ({
  page,
  context,
}) => {
  await openNight(page, { games: ['us75', 'uk90'] });
  await button(page, 'Programme').click();
  await page.getByLabel('Reward 1').last().fill('A cake');
  const other = await context.newPage();
  await open(other, page.url());
  await button(other, 'Calling').click();
  await button(other, 'First ball').click();
  await expect(page.getByText('Game 1 has begun')).toBeVisible();
  await expect(page.getByLabel('Format')).toHaveCount(1);
  await expect(page.getByLabel('Reward 1')).toHaveValue('A cake');
});

test('a second host tab that has fallen behind cannot fork the night', async ({
  page,
  context,
}) => {
  await openNight(page, NIGHT, calls(1));
  const other = await context.newPage();
  await other.addInitScript(() => Reflect.deleteProperty(BroadcastChannel.prototype, 'onmessage'));
  await open(other, page.url());
  await called(other, 1);
  await press(page, 'PageDown');
  await called(page, 2);
  await button(other, 'Real drum').click();
  await other.keyboard.type(`${ORDER[40]}\n`);
  await expect(alerts(other)).toHaveText(/moved on in another window/);
  expect(await called(other, 2)).toEqual(ORDER.slice(0, 2));
  await page.reload();
  expect(await called(page, 2)).toEqual(ORDER.slice(0, 2));
});

test('a full disk is reported with the ball, and the night can be rescued', async ({
  page,
  browser,
  baseURL,
}) => {
  await openNight(page, NIGHT);
  const projector = await openProjector(page);
  await startTimer(page);
  await timedCalls(page, 1, 1);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('the quota is used up', 'QuotaExceededError');
    };
    // The page as it stands when the second ball first shows.
    new MutationObserver((_, observer) => {
      if (!document.body.innerText.includes('Call 2 of')) return;
      document.body.dataset.then = document.body.innerText;
      observer.disconnect();
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await timedCalls(page, 2, 2);
  await expect(page.locator('body')).toHaveAttribute(
    'data-then',
    new RegExp(`Not saved, at ball . ${ORDER[1]}\\b[^]*the quota is used up`),
  );
  await expect(button(page, 'Resume')).toBeVisible();
  await called(projector, 2);

  for (const leave of [
    () => page.getByRole('link', { name: 'Night', exact: true }).click(),
    () => page.evaluate(() => history.back()),
  ]) {
    const asked = page.waitForEvent('dialog').then(async (dialog) => {
      await dialog.dismiss();
      return dialog.message();
    });
    await leave();
    expect(await asked).toMatch(/not saved/);
  }

  const text = await downloaded(page, 'Download the night');
  const elsewhere = await browser.newPage({ baseURL });
  await open(elsewhere, '/bingo/night');
  await chooseFile(elsewhere, "Open a night's file", text);
  expect(await called(elsewhere, 2)).toEqual(ORDER.slice(0, 2));
  await elsewhere.close();
});

test('with no storage, voice, wake lock or secure context, a night still runs', async ({
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'speechSynthesis']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('access is denied', 'SecurityError');
        },
      });
    }
    for (const name of ['wakeLock', 'clipboard']) Reflect.deleteProperty(Navigator.prototype, name);
    for (const name of ['subtle', 'randomUUID']) Reflect.deleteProperty(Crypto.prototype, name);
  });
  await open(page, '/bingo/night');
  await button(page, 'Quick start').click();
  await expect(alerts(page)).toHaveText(/^Not saved.*access is denied/);
  await button(page, 'First ball').click();
  await expect(page.getByText('No voice answered')).toBeVisible();
  await press(page, 'Space');
  await expect(heading(page, 'Call 2 of 75')).toBeVisible();
});
