import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { restHand } from './accidents.ts';
import { audit } from './audit.ts';
import { alerts, button, heading, open, test } from './table.ts';
import { wave } from './wave.ts';

const WORDS = ['Mercury', 'Venus', 'Earth', 'Mars', 'Jupiter', 'Saturn', 'Uranus', 'Neptune'];

const main = (page: Page) => page.getByRole('main');
const list = (page: Page) => page.getByLabel('Words or questions');
const card = (page: Page) => page.getByRole('table', { name: 'A sample card' });
const names = (page: Page) => page.getByLabel(/^The name of picture or song/);
const link = (page: Page, name: string | RegExp) => main(page).getByRole('link', { name });
const file = (name: string, buffer: Buffer | string) => ({
  name,
  mimeType: '',
  buffer: Buffer.from(buffer),
});

async function choose(page: Page, name: string, ...files: ReturnType<typeof file>[]) {
  await restHand(page);
  const chooser = page.waitForEvent('filechooser');
  await button(page, name).click();
  await (await chooser).setFiles(files);
}

async function startDeck(page: Page, title: string) {
  await open(page, '/bingo/decks');
  await button(page, 'New deck').click();
  await page.getByLabel('Title').fill(title);
}

/** A wide photo, red on the left and blue on the right, whose EXIF says to turn it to the right. */
async function turnedPhoto(page: Page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
    const pen = canvas.getContext('2d')!;
    for (const [half, colour] of ['red', 'blue'].entries()) {
      pen.fillStyle = colour;
      pen.fillRect(2000 * half, 0, 2000, 3000);
    }
    return canvas.toDataURL('image/jpeg');
  });
  const jpeg = Buffer.from(address.split(',')[1], 'base64');
  const exif = 'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000';
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif, 'hex'), jpeg.subarray(2)]);
}

const storedMedia = (page: Page) =>
  page.evaluate(async () => {
    const answer = (request: IDBRequest) =>
      new Promise<IDBRequest['result']>((done) => (request.onsuccess = () => done(request.result)));
    const base = await answer(indexedDB.open('parlour-media'));
    return answer(base.transaction('media').objectStore('media').getAllKeys());
  });

test('a list becomes a deck that windows share, a link carries and no edit loses', async ({
  page,
  context,
  browser,
}) => {
  await startDeck(page, 'Planets');
  await list(page).fill(['Word', ...WORDS, 'venus'].join('\n'));
  await expect(main(page)).toContainText(/taken for a header.*1 duplicate is merged/);
  await expect(main(page)).toContainText('add 1 more');
  await expect(button(page, 'Print cards')).toBeDisabled();
  await page.getByLabel('Free centre').check();
  await page.getByLabel('Players').fill('12');
  await expect(main(page)).toContainText('With 8 items and 12 cards, the first line');
  await expect(card(page)).toContainText('Neptune');
  await expect(link(page, 'Host a night')).toHaveAttribute('href', /\?deck=\w+&size=3&free=true$/);
  const [fingerprint] = /(?<=fingerprint )\w{8}/.exec(await main(page).innerText())!;
  await audit(page);

  const other = await context.newPage();
  await other.goto(page.url());
  await link(page, 'Cards by link').click();
  await expect(page.getByLabel('Cards to hand out')).toBeInViewport();
  await page.goBack();
  await list(other).fill([...WORDS, '<b>Pluto</b>'].join('\n'));
  await expect(card(page)).toContainText('<b>Pluto</b>');
  await expect(main(page)).toContainText('Editing changed the fingerprint');
  // The first window shows the draft. Only the library tells that the deck has been saved.
  await other.getByRole('link', { name: 'Decks', exact: true }).click();
  await expect(link(other, /^Planets/)).toContainText('9 items');
  await other.close();

  // What cannot be read stays as it was typed.
  await list(page).fill('x'.repeat(81));
  await page.reload();
  await expect(alerts(page)).toContainText('80');
  await expect(list(page)).toHaveValue('x'.repeat(81));
  await button(page, `Restore ${fingerprint} as a deck of its own`).click();
  await expect(main(page)).toContainText(`8 items · fingerprint ${fingerprint}`);

  await button(page, 'Share').click();
  const shared = await page.getByLabel('Link', { exact: true }).inputValue();
  expect(new URL(shared).search).toBe('');
  const friend = await browser.newPage({ serviceWorkers: 'block' });
  await friend.goto(shared.slice(0, -9));
  await expect(alerts(friend)).toContainText('link');
  for (let visit = 0; visit < 2; visit++) {
    await friend.goto(shared);
    await expect(list(friend)).toHaveValue(WORDS.join('\n'));
  }
  await friend.getByRole('link', { name: 'Decks', exact: true }).click();
  await expect(link(friend, /^Planets/)).toHaveCount(1);
  await friend.close();
});

test('pictures and songs come in, travel in one file and go with their deck', async ({
  page,
  browser,
}) => {
  await startDeck(page, 'Party');
  const photo = await turnedPhoto(page);
  const photos = [file('my_flag.jpg', photo), file('torn.png', 'no'), file('again.jpg', photo)];
  await choose(page, 'Add photos', ...photos);
  await expect(alerts(page)).toContainText(/“torn.png” is damaged.*“again.jpg” is in the deck/);
  const songs = [file('a.wav', wave(30, 'Yesterday')), file('02 Help.wav', wave(2))];
  await choose(page, 'Add songs', ...songs, file('noise.mp3', 'no'));
  await expect(alerts(page)).toContainText('“noise.mp3” is damaged');
  await button(page, 'Find pictures').click();
  await page.getByLabel('Search').fill('GIRAF');
  await page.getByRole('dialog').getByRole('checkbox').check();
  await audit(page);
  await button(page, 'Done: 2 pictures').click();

  await button(page, 'Yesterday starts at 0:00').click();
  await expect(page.locator('audio')).toHaveJSProperty('duration', 30);
  await page.locator('audio').evaluate((audio: HTMLAudioElement) => {
    audio.pause();
    audio.currentTime = 12.5;
  });
  await button(page, 'Start at 0:12').click();
  await names(page).nth(2).fill('yesterday');
  await expect(alerts(page).first()).toContainText('listed twice');
  await names(page).nth(2).fill('Help!');
  await button(page, 'Remove my flag').click();
  await restHand(page);
  await button(page, 'Undo').click();
  await audit(page);

  await button(page, 'Share').click();
  const download = page.waitForEvent('download');
  await button(page, 'Download its file').click();
  const bytes = readFileSync(await (await download).path());
  expect(bytes.includes('Exif')).toBe(false);

  const friend = await browser.newPage({ serviceWorkers: 'block' });
  await friend.goto(new URL('/bingo/decks', page.url()).href);
  await choose(friend, 'Open a file', file('party.deck', bytes));
  await expect(button(friend, 'Yesterday starts at 0:12')).toBeVisible();
  const values = () => names(friend).evaluateAll((all) => all.map((one) => one.value));
  expect(await values()).toEqual(['my flag', 'Yesterday', 'Help!', 'giraffe']);
  const shown = card(friend).getByRole('img', { name: 'my flag' });
  await expect(shown).toHaveJSProperty('naturalWidth', 540);
  const top = await shown.evaluate((image: HTMLImageElement) => {
    const pen = new OffscreenCanvas(540, 720).getContext('2d')!;
    pen.drawImage(image, 0, 0);
    return pen.getImageData(500, 20, 1, 1).data[0];
  });
  expect(top, 'the red at its top right').toBeGreaterThan(240);

  // A deck's files go with it, but for those that a saved race has.
  await button(friend, 'Remove Help!').click();
  await list(friend).fill(WORDS.join('\n'));
  await link(friend, 'Play solo').click();
  await button(friend, 'Start').click();
  await friend.goBack();
  await choose(friend, 'Add songs', songs[1]);
  await expect(names(friend)).toHaveCount(4);
  expect(await storedMedia(friend)).toHaveLength(3);
  await button(friend, 'Delete').click();
  await button(friend, 'Delete it').click();
  await expect(heading(friend, 'Ready to play')).toBeVisible();
  expect(await storedMedia(friend)).toHaveLength(2);
  await friend.close();
});

test('dropped files open, and too many or a full disk are refused', async ({ page }) => {
  const drop = (...files: [name: string, text: string][]) =>
    page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    }, files);
  await open(page, '/bingo/decks');
  await expect(link(page, /^Animals/)).toBeVisible();
  await audit(page);
  await drop(['essay.pdf', '%PDF-1.7']);
  await expect(alerts(page)).toContainText('“essay.pdf” was not opened');
  await drop(['Sums.csv', '\uFEFFQuestion,Answer\r\n7 × 8,56\r\n"1,000 + 1",1001\r\n']);
  await expect(heading(page, 'Sums')).toBeVisible();
  await expect(list(page)).toHaveValue('7 × 8 | 56\n1,000 + 1 | 1001');
  await drop(...Array.from({ length: 999 }, (): [string, string] => ['a.webp', '']));
  await expect(alerts(page)).toContainText('room for 998 more. Nothing was added.');

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await choose(page, 'Add songs', file('one.wav', wave(1)), file('two.wav', wave(2)));
  await expect(alerts(page)).toHaveText(/^This device has no room for “one.wav”[^“]*$/);
  await expect(names(page)).toHaveCount(0);
});

test("Excel's plain CSV is refused where its accents would be lost", async ({ page }) => {
  await open(page, '/bingo/decks');
  const saved = Buffer.from('7 × 8;56\r\nCapital de Perú;Lima\r\n', 'latin1');
  await choose(page, 'Open a file', file('Quiz.csv', saved));
  await expect(alerts(page)).toContainText('Line 1 has a letter in an older encoding');
});
