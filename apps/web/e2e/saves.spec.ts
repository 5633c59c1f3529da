import { expect, type Page } from '@playwright/test';
import { alerts, button, clues, coach, entry, guess, heading, open, test } from './table.ts';

// No secret under the classic rules holds a 0, so these guesses never end a round.

/** Writes some entries straight into the browser's store, and gives all that it then holds. */
function stored(page: Page, entries: Record<string, string> = {}) {
  return page.evaluate(async (entries) => {
    const done = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('parlour'));
    const saves = (mode: IDBTransactionMode) =>
      database.transaction('saves', mode).objectStore('saves');
    for (const [key, text] of Object.entries(entries)) saves('readwrite').put(text, key);
    // A reading of its own waits for the commit, which a reload would cut short.
    return done(saves('readonly').getAll());
  }, entries);
}

test('an unfinished game survives a reload and a closed tab', async ({ page, context }) => {
  await open(page, '/bulls');
  await guess(page, '0123');
  const before = await clues(page).allTextContents();
  await page.reload();
  await expect(clues(page)).toHaveText(before);
  await page.close();
  const later = await context.newPage();
  await open(later, '/');
  await expect(clues(later)).toHaveText(before);
});

for (const [kind, text, cause] of [
  ['damaged', '{"version":1,"id":"x', /It is not valid JSON.*kept aside in this browser/],
  ['newer', '{"version":99}', /a newer version of Parlour.*kept aside in this browser/],
] as const) {
  test(`a ${kind} save is kept aside and reported`, async ({ page }) => {
    await open(page, '/bulls');
    await stored(page, { 'bulls-and-cows/playing/x': text });
    await page.reload();
    await expect(alerts(page)).toHaveText(cause);
    await button(page, 'Dismiss').click();
    await guess(page, '0123');
    await page.reload();
    await expect(clues(page)).toHaveCount(1);
    await expect(alerts(page)).toHaveCount(0);
    expect(await stored(page)).toContain(text);
  });
}

test('two tabs each keep their own game', async ({ page, context }) => {
  const other = await context.newPage();
  await open(page, '/bulls?seed=one');
  await guess(page, '0123');
  await open(other, '/bulls?seed=two');
  await guess(other, '0456');
  await open(page, '/bulls');
  await open(other, '/bulls');
  await expect(clues(page)).toHaveText([/^0123/]);
  await expect(clues(other)).toHaveText([/^0456/]);
});

test('two tabs on one game follow each other, and the computer answers once', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await open(page, '/bulls?devious');
  await open(other, '/bulls?devious');
  await guess(page, '0123');
  await button(page, 'Coach').click();
  await expect(coach(other)).toBeVisible();
  await guess(other, '0456');
  await button(other, 'Coach').click();
  await other.keyboard.type('07');
  for (const tab of [page, other]) {
    await expect(entry(tab)).toHaveValue('07');
    await expect(coach(tab)).toBeHidden();
    await expect(clues(tab)).toHaveText([/^0123/, /^0456/]);
    await expect(alerts(tab)).toHaveCount(0);
  }
});

test('with storage blocked, play goes on with a notice', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('access is denied', 'SecurityError');
        },
      });
    }
  });
  await open(page, '/bulls?secret=2381');
  await expect(alerts(page)).toHaveText(/not being saved \(access is denied\)/);
  await button(page, 'Dismiss').click();
  await guess(page, '2381');
  await expect(heading(page, /You cracked it/)).toBeVisible();
  await expect(alerts(page)).toHaveCount(0);
  await open(page, '/bingo');
  await button(page, 'Skip to the end').click();
  await expect(button(page, 'Play again')).toBeVisible();
  await expect(alerts(page)).toHaveText(/not being saved/);
});

test('a full disk is reported, and the next save makes up for it', async ({ page }) => {
  await open(page, '/bulls');
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      IDBObjectStore.prototype.put = put;
      throw new DOMException('the quota is used up', 'QuotaExceededError');
    };
  });
  await guess(page, '0123');
  await expect(alerts(page)).toHaveText(/the quota is used up/);
  await guess(page, '0456');
  await expect(alerts(page)).toHaveCount(0);
  await page.reload();
  await expect(clues(page)).toHaveCount(2);
});
