import { expect, type Page } from '@playwright/test';
import { restHand } from './accidents.ts';
import { audit } from './audit.ts';
import {
  codeOf,
  hostByApi,
  join,
  marks,
  SEVENS,
  takeRole,
  test,
  topAnswers,
  verdict,
} from './rooms.ts';
import { alerts, button, open } from './table.ts';

const cells = (page: Page) => page.getByRole('table').getByRole('button');

async function press(page: Page, name: string) {
  await restHand(page);
  await button(page, name).click();
}

/** Nine small photos, each of one colour. */
async function photos(page: Page) {
  const addresses = await page.evaluate(() =>
    Array.from({ length: 9 }, (_, at) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 80, height: 60 });
      const pen = canvas.getContext('2d')!;
      pen.fillStyle = `hsl(${40 * at} 70% 55%)`;
      pen.fillRect(0, 0, 80, 60);
      return canvas.toDataURL('image/jpeg');
    }),
  );
  return addresses.map((address, at) => ({
    name: `colour ${at + 1}.jpg`,
    mimeType: 'image/jpeg',
    buffer: Buffer.from(address.split(',')[1], 'base64'),
  }));
}

test("a host's own photos reach a phone and the projector, after a refusal and a lost connection", async ({
  page,
  device,
}) => {
  await open(page, '/bingo/decks');
  await button(page, 'New deck').click();
  const chooser = page.waitForEvent('filechooser');
  await press(page, 'Add photos');
  await (await chooser).setFiles(await photos(page));
  await expect(page.getByLabel(/^The name of picture or song/)).toHaveCount(9);
  await page.getByRole('link', { name: 'Host a night' }).click();
  const error = { code: 'full', message: 'The server is full.' };
  await page.route('**/pictures/*.jpg', (route) => route.fulfill({ status: 409, json: { error } }));
  await press(page, 'Open a room');
  await press(page, 'Open the room');
  const code = await codeOf(page);
  await expect(alerts(page).first()).toContainText(
    'names in place of 9 pictures. The server is full.',
  );

  const [guest, wall] = [await join(await device(), code, 'Anna'), await device({})];
  await expect(guest.getByRole('table')).toContainText('colour 9');
  await page.route('**/pictures/*.jpg', (route) => route.abort());
  await press(page, 'Try again');
  await expect(page.getByText('Sending the pictures for guests: 0 of 9.')).toBeVisible();
  await page.unrouteAll();
  await expect(guest.getByRole('table').getByRole('img')).toHaveCount(9);
  await wall.goto(`/room/${code}/projector`);
  await press(page, 'First call');
  for (const screen of [guest, wall])
    await expect(screen.locator('[data-featured] img')).toHaveJSProperty('naturalWidth', 80);
  await expect(guest.locator('td[data-marked]')).toHaveCount(1);
});

test('a second caller asks, a checker settles, and a guest hears how each Bingo ended', async ({
  request,
  device,
}) => {
  const meeting = {
    deck: { items: SEVENS.items.map(({ face }) => `Slide ${face}`) },
    noCaller: true,
  };
  const room = await hostByApi(request, { games: [{ deck: SEVENS }, meeting] });
  const guest = await join(await device(), room.code, 'Anna');
  const caller = await takeRole(await device(), await room.linkFor('caller'));
  const checker = await takeRole(await device(), await room.linkFor('checker'));
  const row = await topAnswers(guest);

  await room.play(...row.map((answer) => `call ${answer / 7}`));
  await expect(verdict(guest, `7 × ${row[2] / 7}`)).toHaveCount(1);
  await press(guest, 'Mark by hand');
  expect(await marks(guest)).toEqual([]);
  await press(guest, 'Mark by hand');
  for (const answer of row) await button(guest, `Mark ${answer}`).click();
  await expect(verdict(guest, 'complete, if your answer is right')).toBeVisible();
  await press(guest, 'Bingo!');
  await expect(verdict(guest, 'checked when the answer is shown')).toBeVisible();
  await audit(guest);
  await press(caller, 'Show 3 answers');
  await expect(verdict(guest, 'Bingo! You won.')).toBeVisible();

  await room.play('end', 'next');
  await expect(guest.getByText('Mark what happens, then press Bingo.')).toBeVisible();
  for (const at of [0, 1, 2]) await cells(guest).nth(at).click();
  await press(guest, 'Bingo!');
  await expect(verdict(guest, 'The host is looking at your card')).toBeVisible();
  await press(caller, 'Decline');
  await guest.reload();
  await expect(verdict(guest, 'did not accept card 9996')).toBeVisible();
  for (const at of [2, 4, 8]) await cells(guest).nth(at).click();
  await press(guest, 'Bingo!');
  await press(checker, 'Anna (card 9996)');
  await expect(checker.locator('td[data-marked]')).toHaveCount(4);
  await press(checker, 'Award');
  await expect(verdict(guest, 'Bingo! You won.')).toBeVisible();
});
