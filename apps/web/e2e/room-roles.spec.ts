import { dealTicket, FORMATS } from '@parlour/engine/internal/bingo';
import { expect, type Page } from '@playwright/test';
import { restHand } from './accidents.ts';
import { audit } from './audit.ts';
import { called, calls, confirm, nightView, openNight, openProjector } from './night.ts';
import { codeOf, holdMoves, hostByApi, join, loseReply, takeRole, test, verdict } from './rooms.ts';
import { alerts, button, heading } from './table.ts';

const PRICES = { currency: 'EUR', book: 500 };
const BOOKS = { series: 'fair', books: 20, prices: PRICES, games: ['us75: line', 'us75: full'] };

const dialog = (page: Page) => page.getByRole('dialog');
const unfold = (page: Page, title: string) => page.locator('summary', { hasText: title }).click();
const cardOf = (series: string, serial: number) =>
  `/bingo/card?series=${series}&format=us75&card=${serial}`;

/** Reads the link in the host's dialog, and closes that. */
async function readLink(host: Page) {
  const link = await host.getByLabel('One-use link', { exact: true }).inputValue();
  await host.keyboard.press('Escape');
  return link;
}

async function appoint(host: Page, role: string, name = '') {
  await host.getByRole('radio', { name: role }).first().check();
  await host.getByLabel("Helper's name").fill(name);
  await button(host, 'Make their link').click();
  return readLink(host);
}

test('a door, a checker and a second caller work a night', async ({ page, request, device }) => {
  const room = await hostByApi(request, BOOKS);
  await page.goto(await room.linkFor('host'));
  await button(page, 'Host the room here').click();
  await unfold(page, 'Helpers');
  const helpers = page.getByRole('list', { name: 'Helpers' }).getByRole('listitem');

  // The host's own look spends nothing, a replaced link says so, and a lost reply loses no seat.
  const replaced = await appoint(page, 'Door', 'Mia');
  await button(page, 'New link Door: Mia').click();
  const doorLink = await readLink(page);
  await page.goto(doorLink);
  await button(page, 'Back to the desk').click();
  const door = await device();
  await door.goto(replaced);
  await button(door, 'Start helping').click();
  await expect(alerts(door)).toContainText('a newer one has replaced it');
  await door.goto(doorLink);
  await expect(heading(door, 'Your role: Door')).toBeVisible();
  await expect(door).toHaveURL(`/room/${room.code}`);
  await loseReply(door, '/seats', () => button(door, 'Start helping').click());
  await door.reload();
  await door.unrouteAll({ behavior: 'ignoreErrors' });
  await button(door, 'Start helping').click();
  await door.getByRole('button', { name: /^Sell book 1/ }).click();
  await unfold(page, 'Helpers');
  await expect(helpers).toContainText(['Door: Mia has joined']);

  // A guest is told what becomes of their cards.
  const checker = await join(await device(), room.code, 'Anna');
  await checker.goto(doorLink);
  await button(checker, 'Start helping').click();
  await expect(alerts(checker)).toContainText('already been used');
  const checkerLink = await appoint(page, 'Checker Checks');
  await checker.goto(checkerLink);
  await expect(checker.getByText('You have cards in this room')).toBeVisible();
  await button(checker, 'Start helping').click();
  const caller = await takeRole(await device(), await appoint(page, 'Second caller', 'Ben'));
  await expect(button(caller, 'First ball')).toBeVisible();
  await expect(button(caller, 'Programme')).toHaveCount(0);
  await audit(page);

  // Two presses for one ball draw one.
  await caller.route(
    '**/moves',
    async (route) => {
      await button(page, 'First ball').click();
      await called(page, 1);
      await route.continue();
    },
    { times: 1 },
  );
  await button(caller, 'First ball').click();
  await expect(caller.getByText(/moved on/)).toBeVisible();
  await called(caller, 1);
  await button(page, 'Undo').click();
  await called(caller, 0);

  await button(caller, 'Real drum').click();
  for (const [index, ball] of dealTicket(FORMATS.us75, 'fair-1', 1)[0]!.entries()) {
    await caller.getByRole('textbox').fill(String(ball));
    await caller.keyboard.press('Enter');
    await called(caller, index + 1);
  }
  await checker.getByLabel('Number of the book').fill('2');
  await button(checker, 'Check').click();
  await expect(verdict(checker, 'No win.')).toContainText('sold');
  await audit(checker);

  // A scan shows the verdict only to those who judge, and awards nothing.
  await door.goto(cardOf('fair-1', 1));
  await expect(door.getByText('Checking claims?')).toBeVisible();
  await checker.goto(cardOf('fair-2', 1));
  await expect(verdict(checker, 'Not this game.')).toContainText('Now in play: Page 1, blue');
  await checker.goto(cardOf('fair-1', 1));
  await expect(verdict(checker, 'Bingo!')).toBeVisible();
  await button(checker, 'Show to the hall').click();
  await expect(page.getByText(/Card 1 is on/)).toBeVisible();
  // An award follows a press that has no answer yet.
  const answer = await holdMoves(checker);
  await button(checker, 'Show to the hall').click();
  await checker.getByLabel("Winner's name").fill('Mari');
  await button(checker, 'Award').click();
  answer();
  await expect(verdict(checker, 'Awarded.')).toBeVisible();
  await expect(page.getByText(/Mari \(card 1\)/).first()).toBeVisible();

  await checker.getByRole('link', { name: 'Type a number instead' }).click();
  await button(page, 'Take back Checker (helper 2)').click();
  await button(page, 'Take the role back').click();
  await expect(alerts(checker)).toHaveText('The host has taken this role back.');
  await button(checker, 'Play as a guest').click();
  await expect(checker.getByRole('table')).toHaveAccessibleName('Card 9996');
  await expect(helpers).toHaveCount(2);
});

test('a night opens a room in mid-evening, and outlives its laptop', async ({ page, device }) => {
  const moves = ['sell 1-5', ...calls(3)];
  await openNight(page, BOOKS, moves);
  const projector = await openProjector(page);
  const scan = await page.context().newPage();
  await scan.goto(cardOf('fair-1', 2));
  await button(scan, 'Show to the hall').click();
  await expect(projector.getByRole('table', { name: 'Card 2' })).toBeVisible();
  await restHand(scan);
  await button(scan, 'Show to the hall').click();
  await called(projector, 3);
  await scan.close();

  await unfold(page, 'Helpers and phones');
  await button(page, 'Open a room').click();
  const code = await codeOf(page);
  await expect(projector).toHaveURL(`/room/${code}/projector`);
  await expect(button(page, 'Unlock the room')).toBeVisible();
  await button(page, 'Next ball').click();
  expect(await called(projector, 4)).toEqual(nightView(BOOKS, [...moves, 'call']).called);

  await button(page, 'Note a recovery code').click();
  await button(page, 'Show a new code').click();
  const recovery = (await dialog(page).getByRole('definition').last().textContent())!;
  await restHand(page);
  await button(page, 'I have noted them').click();
  await expect(button(page, 'Note a recovery code')).toBeHidden();

  const phone = await device();
  await phone.goto('/bingo/night');
  await phone.getByRole('link', { name: 'Hosting? Use a recovery code' }).click();
  await dialog(phone).getByLabel('Join code').fill(code);
  await dialog(phone).getByLabel('Recovery code').fill('0000 0000 0000 0000');
  await button(phone, 'Host the room here').click();
  await expect(alerts(phone)).toContainText('mistyped');
  await dialog(phone).getByLabel('Recovery code').fill(recovery.toLowerCase());
  await button(phone, 'Host the room here').click();
  await called(phone, 4);
  await expect(button(phone, 'Note a recovery code')).toBeVisible();
  await expect(heading(page, 'The room has moved')).toBeVisible();
  await page.reload();
  await expect(heading(page, 'The room has moved')).toBeVisible();

  await unfold(phone, 'Move to another device');
  await button(phone, 'Move the room now').click();
  await page.goto(await readLink(phone));
  await button(page, 'Host the room here').click();
  await expect(heading(phone, 'The room has moved')).toBeVisible();
  await button(page, 'Winners').click();
  await confirm(page, 'Close the night');
  await expect(page.getByText('A copy is saved in this browser.')).toBeVisible();
  await page.getByRole('link', { name: 'Your nights' }).click();
  await expect(page.getByText(/Closed · 1 game/)).toBeVisible();
  await expect(page.getByText('Moved to rooms')).toBeHidden();
});
