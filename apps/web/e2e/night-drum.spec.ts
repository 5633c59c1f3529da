import { expect } from '@playwright/test';
import {
  called,
  check,
  correctCall,
  downloaded,
  openNight,
  openProjector,
  press,
  stopClock,
  chooseFile,
  calls,
} from './night.ts';
import { auditThemes, codeOf, join, marks, openRoom, PHONE, test, verdict } from './rooms.ts';
import { alerts, button, heading, open } from './table.ts';

const NIGHT = { series: 'hall', cards: 50, games: ['us75: line, full'] };
const typed = (...balls: number[]) => balls.map((ball) => `call ${ball}`);
/** The top rows of cards 1, 2 and 9996. */
const [ONE, TWO, ON_PHONE] = [
  [1, 22, 41, 57, 62],
  [8, 30, 44, 60, 69],
  [4, 24, 33, 58, 71],
];

test.beforeEach(({ page }) => page.clock.install());

test('a wrong call is mended where it stands, and the win, projector and audit follow', async ({
  page,
}) => {
  await openNight(page, NIGHT, [...typed(...ONE), 'claim 1 Mari', 'next', ...typed(9, 10)]);
  const projector = await openProjector(page);
  await button(page, 'Correct a call').click();
  await page.getByLabel('The right ball').fill('9');
  await page.keyboard.press('Enter');
  await expect(alerts(page)).toHaveText('Ball 9 was already called, as call 6.');
  await auditThemes(page);
  await page.keyboard.press('Escape');

  await correctCall(page, 22, 'It was another ball', 23);
  const news = 'Correction: call 2 was 23, not 22. Line is taken back from Mari (card 1).';
  for (const window of [page, projector]) {
    await expect(window.getByText(news)).toBeVisible();
  }
  await correctCall(page, 9, 'It was never drawn');
  await correctCall(page, 1, 'A ball before it was missed', 5);
  await page.keyboard.type('22\n');
  expect(await called(projector, 8)).toEqual([5, 1, 23, 41, 57, 62, 10, 22]);
  await expect(heading(projector, /^Line$/)).toBeVisible();
  await expect(alerts(page)).toBeHidden();

  await button(page, 'Winners').click();
  const file = await downloaded(page, "The night's file");
  await open(page, '/bingo/audit');
  await chooseFile(page, 'Choose a file', file);
  await expect(page.getByText(news)).toBeVisible();
});

test("in a room, a phone's marks follow a correction, and it hears why its win went", async ({
  page: host,
  device,
}) => {
  await openRoom(host, { series: 'hall', cards: 40 });
  const phone = await device(PHONE);
  await join(phone, await codeOf(host), 'Bo');
  await button(host, 'Real drum').click();
  for (const [index, ball] of ON_PHONE.entries()) {
    await host.keyboard.type(`${ball}\n`);
    await called(host, index + 1);
  }
  await button(phone, 'Bingo!').click();
  await expect(verdict(phone, 'You won')).toBeVisible();
  await correctCall(host, 24, 'It was never drawn');
  await expect(verdict(phone, 'the win of card 9996 is taken back')).toBeVisible();
  await expect(phone.getByText(/^Correction: 24 was not drawn/).first()).toBeVisible();
  expect(await marks(phone)).toEqual([4, 33, 58, 71]);
});

test('a clicker enters and undoes from the ball field, and draws only if asked to', async ({
  page,
}) => {
  await openNight(page, NIGHT, typed(1, 2, 3));
  await expect(page.getByLabel('Ball drawn')).toBeFocused();
  for (const [index, key] of ['PageUp', 'ArrowLeft', 'ArrowUp'].entries()) {
    await press(page, key);
    await called(page, 2 - index);
  }
  for (const [index, key] of ['PageDown', 'ArrowRight', 'ArrowDown'].entries()) {
    await page.keyboard.type(`${index + 7}`);
    await press(page, key);
    await called(page, index + 1);
  }
  await button(page, 'Manual').click();
  await press(page, 'Space');
  await expect(alerts(page)).toContainText('Should Parlour draw one?');
  await press(page, 'Space');
  await button(page, 'Keep to the drum').click();
  await expect(alerts(page)).toBeHidden();
  expect(await called(page, 3)).toEqual([7, 8, 9]);
  await press(page, 'PageDown');
  await button(page, 'Draw a ball').click();
  await called(page, 4);
});

test('nine presses of Undo 0.3 s apart take back nine balls', async ({ page }) => {
  await openNight(page, NIGHT, calls(12));
  await stopClock(page);
  for (let presses = 0; presses < 9; presses++) {
    await button(page, 'Undo').click();
    await page.clock.runFor(300);
  }
  await called(page, 3);
});

test('two serials in a row check two cards, and name nobody', async ({ page }) => {
  await openNight(page, NIGHT, typed(...TWO, ...ONE));
  await check(page, 1);
  await expect(page.getByLabel("Winner's name")).toBeFocused();
  await page.keyboard.type('2\n');
  await expect(page.getByText('Card 1 has won, and is not yet awarded.')).toBeVisible();
  await expect(page.getByLabel('Serial on the card')).toHaveValue('2');
  await page.keyboard.type('3\n');
  await expect(page.getByText('No win.')).toBeVisible();
  await page.keyboard.type('2\n');
  await expect(page.getByLabel("Winner's name")).toBeFocused();
  await page.keyboard.type('Mari\n');
  await expect(page.getByRole('list', { name: 'Winners' })).toHaveText(/^Won by Mari \(card 2\)/);
});

test('a card from elsewhere is checked against a board in the dialog, with no network', async ({
  page,
  context,
}) => {
  await page.setViewportSize(PHONE.viewport);
  await openNight(page, NIGHT, typed(1, 2, 3));
  await page.waitForLoadState('networkidle');
  await context.setOffline(true);
  await button(page, 'Check a claim').click();
  await button(page, 'A card from elsewhere').click();
  const board = page.getByRole('dialog').getByRole('img', { name: 'Called so far: 1, 2, 3' });
  await expect(board).toBeInViewport({ ratio: 1 });
});
