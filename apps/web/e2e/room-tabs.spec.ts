import { dealTicket, FORMATS } from '@parlour/engine/internal/bingo';
import { expect, type Page } from '@playwright/test';
import { restHand } from './accidents.ts';
import { called } from './night.ts';
import { hostByApi, join, openRoom, test } from './rooms.ts';
import { button } from './table.ts';

/** Without a screen, a browser calls every tab visible. */
const setHidden = (tab: Page, value: boolean) =>
  tab.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

test('seven tabs of a room leave the host a connection, and a hidden timer hears Bingo', async ({
  page: host,
  context,
  device,
}) => {
  const code = await openRoom(host, { series: 'hall', cards: 0 });
  const anna = await join(await device(), code, 'Anna');
  const projector = await context.newPage();
  await projector.goto(`/room/${code}/projector`);
  const others: Page[] = [];
  while (context.pages().length < 7) {
    const tab = await context.newPage();
    await tab.goto(`/room/${code}`);
    await expect(button(tab, 'First ball')).toBeVisible();
    await setHidden(tab, true);
    others.push(tab);
  }

  const ways = host.getByRole('group', { name: 'Way of calling' }).getByRole('button');
  await ways.last().click();
  const line = dealTicket(FORMATS.us75, 'hall', 9996)[0]!;
  for (const ball of line) {
    await host.getByLabel('Ball drawn').fill(String(ball));
    await host.keyboard.press('Enter');
  }
  expect(await called(projector, 5)).toEqual(line);

  await ways.filter({ hasText: /timer/i }).click();
  await button(host, 'Resume').click();
  await button(host, 'Draw a ball').click();
  await called(host, 6);
  await restHand(host);
  await button(host, 'Resume').click();
  await expect(button(host, 'Pause')).toBeVisible();
  // Its next ball would bring the news too.
  await host.route('**/moves', () => {});
  await setHidden(host, true);
  await button(anna, 'Bingo!').click();
  await expect(host.getByRole('list', { name: 'Winners' })).toContainText('Anna');
  await expect(button(host, 'Resume')).toBeVisible();

  const woken = others[0]!;
  await expect(woken.getByRole('list', { name: 'Winners' })).toHaveCount(0);
  await setHidden(woken, false);
  await expect(woken.getByRole('list', { name: 'Winners' })).toContainText('Anna');
});

test('a phone that slept with a dead stream, and is told nothing, catches up on waking', async ({
  device,
  request,
}) => {
  const { code, play } = await hostByApi(request, {});
  const phone = await join(await device(), code, 'Anna');
  await phone.clock.install();
  await phone.route('**/events', () => {}, { times: 1 });
  const deadStream = phone.waitForRequest('**/events');
  await phone.reload();
  await deadStream;
  await expect(phone.getByText('Waiting for the server…')).toBeVisible();
  await phone.clock.pauseAt((await phone.evaluate(() => Date.now())) + 3000);
  await play('call 17');
  await phone.clock.fastForward(10_000);
  expect(await called(phone, 1)).toEqual([17]);
  await expect(phone.getByText('Waiting for the server…')).toBeHidden();
});
