import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import {
  auditThemes,
  challengeByApi,
  giveName,
  hostByApi,
  join,
  loseReply,
  lost,
  marks,
  openRoom,
  test,
} from './rooms.ts';
import { alerts, button, heading, open } from './table.ts';

test('a mistyped code and an expired room say what is wrong', async ({ device }) => {
  const phone = await device();
  await open(phone, '/bingo/night');
  await expect(button(phone, 'Open a room')).toBeVisible();
  const visit = await readFile(new URL('../fixtures/visit.v1.json', import.meta.url), 'utf8');
  await phone.evaluate(
    (text) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('parlour');
        opening.onsuccess = () => {
          const saving = opening.result.transaction('saves', 'readwrite');
          saving.objectStore('saves').put(text, 'visits/7K2M9Q');
          saving.oncomplete = () => resolve(undefined);
        };
      }),
    visit,
  );
  await open(phone, '/room');
  await expect(phone.getByRole('listitem')).toContainText('Harvest supper 7K2M9Q · 3 Oct 2026');
  await phone.getByLabel('Join code').fill('abc');
  await button(phone, 'Find the room').click();
  await expect(alerts(phone)).toHaveText('"abc" is not a join code; one has 6 letters and digits.');
  await auditThemes(phone);
  await phone.getByRole('link', { name: 'Return' }).click();
  await expect(alerts(phone)).toHaveText('No room has the code 7K2M9Q; it may have expired.');
  await auditThemes(phone);
});

test("the host's browser keeps a closed night, at once or when it next can", async ({
  page,
  device,
}) => {
  const saved = page.getByText('A copy is saved in this browser');
  const copies = page.getByRole('listitem').filter({ hasText: 'Closed · 1 game' });
  async function hostNight() {
    const code = await openRoom(page);
    await join(await device(), code, 'Anna');
    await button(page, 'First ball').click();
    await button(page, 'Winners').click();
    await button(page, 'Close the night').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Close the night' }).click();
    return code;
  }
  await hostNight();
  await expect(saved).toBeVisible();
  await auditThemes(page);
  await page.reload();
  await expect(saved).toBeVisible();
  await page.getByRole('link', { name: 'Your nights' }).click();
  await expect(copies).toHaveCount(1);

  await page.route('**/record', (route) => route.abort());
  const code = await hostNight();
  await expect(alerts(page)).toContainText('no copy of the night yet (Parlour cannot be reached');
  await auditThemes(page);
  const retried = page.waitForRequest('**/record');
  await button(page, 'Try again').click();
  await retried;
  await open(page, '/bingo/night');
  await expect(copies).toHaveCount(1);
  await page.unrouteAll();
  await page.getByRole('link', { name: `Results ${code}` }).click();
  await expect(saved).toBeVisible();

  await page.route('**/api/**', (route) => route.abort());
  await open(page, '/bingo/night');
  await expect(copies).toHaveCount(2);
  await copies.first().getByRole('button', { name: 'Read' }).click();
  await expect(page.getByRole('list', { name: 'Prizes of game 1' })).toBeVisible();
});

test('without a server, opening a room says so, and the night plays on', async ({ page }) => {
  await page.route('**/api/**', (route) => route.abort());
  await open(page, '/bingo/night');
  await button(page, 'Open a room').click();
  await button(page, 'Open the room').click();
  await expect(page.getByRole('dialog')).toContainText('Rooms need the Parlour server');
  await page.unrouteAll();
  await expect(page.getByRole('dialog')).toContainText('The server is answering again');
  await page.route('**/api/**', (route) => route.abort());
  await button(page, 'Close').click();
  await button(page, 'All nights').click();
  await button(page, 'Quick start').click();
  await button(page, 'First ball').click();
  await expect(heading(page, 'Call 1 of 75')).toBeVisible();

  await open(page, '/bulls/duel');
  await page.context().setOffline(true);
  await button(page, 'Friend by link').click();
  await expect(page.getByRole('dialog')).toContainText('Rooms need the Parlour server');
});

test('a room that hangs or is out of reach says so, and opens when it is back', async ({
  page,
  request,
}) => {
  const { code } = await hostByApi(request, {});
  await page.route('**/api/**', () => {});
  await page.goto(`/room/${code}`);
  await expect(alerts(page)).toHaveText('Waiting for the server…');
  await page.route('**/api/**', (route) => route.abort());
  await page.reload();
  await expect(heading(page, 'The room is out of reach')).toBeVisible();
  await auditThemes(page);
  await page.unrouteAll();
  await expect(page.getByLabel('Your name')).toBeVisible();
});

test('a second tab at the door gets the seat that the first one took, and they share their marks', async ({
  page,
  context,
  request,
}) => {
  const { code } = await hostByApi(request, {});
  const second = await context.newPage();
  await open(second, `/room/${code}`);
  await join(page, code, 'Anna');
  await expect(second.getByRole('table', { name: 'Card 9996' })).toBeVisible();

  await button(second, 'Mark by hand').click();
  const cell = (tab: Page, index: number) =>
    tab.getByRole('button', { name: /^Mark \d/ }).nth(index);
  await Promise.all([cell(page, 0).click(), cell(second, 1).click()]);
  for (const tab of [page, second]) await expect.poll(() => marks(tab)).toHaveLength(2);
});

test("a join whose reply is lost has the duel's seat after a reload", async ({ page, request }) => {
  const code = await challengeByApi(request);
  await page.goto(`/room/${code}`);
  await loseReply(page, '/players', () => giveName(page, 'Ben'));
  await expect(alerts(page)).toHaveText('Waiting for the server: your seat…');
  await page.goto('about:blank');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.goto(`/room/${code}`);
  await expect(button(page, 'Keep secret')).toBeVisible();
});

test('a browser that cannot save still plays, asks before it is left, and keeps a room through a reload', async ({
  page,
}) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await openRoom(page);
  await expect(alerts(page).first()).toContainText('or you may lose the room');
  await auditThemes(page);
  const asked: string[] = [];
  page.on('dialog', (dialog) => {
    asked.push(dialog.type());
    void dialog.accept();
  });
  await page.reload();
  await button(page, 'First ball').click();
  await expect(heading(page, 'Call 1 of 75')).toBeVisible();
  expect(asked).toEqual(['beforeunload']);
});

test("a guest's and a host's pages are light, and the pages that work offline load no room code", async ({
  page,
  device,
  request,
}) => {
  const phone = await device();
  await join(phone, (await hostByApi(request, {})).code, 'Anna');
  const host = await device();
  await openRoom(host);
  await host.reload();
  await expect(button(host, 'First ball')).toBeVisible();
  for (const screen of [phone, host]) {
    const bytes = await screen.evaluate(() =>
      (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
        .filter(({ name }) => name.endsWith('.js'))
        .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
    );
    expect(bytes).toBeGreaterThan(50_000);
    expect(bytes).toBeLessThan(200_000);
  }

  const scripts: Promise<string>[] = [];
  page.on(
    'response',
    (reply) => reply.url().endsWith('.js') && scripts.push(reply.text().catch(() => '')),
  );
  const hasClient = async () => (await Promise.all(scripts)).join().includes('/api/rooms');
  for (const [path, entrance] of [
    ['/bingo/night', 'Open a room'],
    ['/bulls/duel', 'Friend by link'],
  ] as const) {
    await open(page, path);
    await expect(button(page, entrance)).toBeVisible();
    expect(await hasClient()).toBe(false);
  }
  await button(page, 'Friend by link').click();
  await expect.poll(hasClient).toBe(true);
});

test("on a hall's plain HTTP, a room is hosted and joined, with no token in any address", async ({
  playwright,
  launchOptions,
  baseURL,
}) => {
  const browser = await playwright.chromium.launch({
    ...launchOptions,
    args: [
      ...launchOptions.args!,
      '--no-proxy-server',
      '--host-resolver-rules=MAP hall.test 127.0.0.1',
    ],
  });
  try {
    const hall = { baseURL: baseURL!.replace('127.0.0.1', 'hall.test') };
    const [host, phone] = [await browser.newPage(hall), await browser.newPage(hall)];
    const [addresses, errors, tokens] = [[] as string[], [] as Error[], new Set<string>()];
    for (const page of [host, phone]) {
      page.on('pageerror', (error) => errors.push(error));
      page.on('request', (request) => {
        addresses.push(request.url(), page.url());
        const token = request.headers().authorization?.replace('Bearer ', '');
        if (token) tokens.add(token);
      });
    }
    const code = await openRoom(host);
    await expect(host.getByLabel('Link to join', { exact: true })).toHaveValue(
      `${hall.baseURL}/room/${code}`,
    );
    await button(host, 'Copy link to join').click();
    await expect(host.getByText('Link to join copied.')).toBeVisible();
    await join(phone, code, 'Anna');
    expect(await phone.evaluate(() => [isSecureContext, 'subtle' in crypto])).toEqual([
      false,
      false,
    ]);
    await button(host, 'First ball').click();
    await phone.reload();
    await button(phone, 'Bingo!').click();
    await expect(phone.getByText(/^Card 9996 still needs/)).toBeVisible();
    await host.context().setOffline(true);
    await expect(lost(host)).toBeVisible();
    expect(errors).toEqual([]);
    expect([...tokens].map((token) => addresses.join().includes(token))).toEqual([false, false]);
  } finally {
    await browser.close();
  }
});
