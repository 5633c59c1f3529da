import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { called, calls, correctCall, openNight, press } from './night.ts';
import { button, test } from './table.ts';

const NIGHT = { format: 'us75' };
const SILENCE = 'No voice answered';

const heard = (page: Page) => expect.poll(() => page.evaluate(() => window['speech'].heard));
const flip = (page: Page, name: string) => page.getByRole('switch', { name }).click();

// As on iOS, it drops every utterance without an event until one comes within a gesture.
test.beforeEach(async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const speech = (window['speech'] = {
      heard: [] as string[],
      by: [] as string[],
      isUnlocked: false,
    });
    let isSpeaking = false;
    // A real utterance takes only the browser's own voices, and this browser has none.
    Object.defineProperty(SpeechSynthesisUtterance.prototype, 'voice', { writable: true });
    speechSynthesis.getVoices = () =>
      [
        ['Cloud', 'en-GB', false],
        ['Daniel', 'en-GB', true],
        ['Mónica', 'es-ES', true],
        ['Anna', 'de-DE', true],
      ].map(([name, lang, localService]) => ({ name, lang, localService })) as never;
    speechSynthesis.speak = (utterance) => {
      speech.isUnlocked ||= ['click', 'keydown'].includes(window.event?.type ?? '');
      if (!speech.isUnlocked || utterance.text === '') return;
      speech.heard.push(utterance.text);
      speech.by.push(`${utterance.voice?.name} at ${utterance.rate.toFixed(1)}`);
      isSpeaking = true;
      utterance.dispatchEvent(new Event('start'));
    };
    // An undo cancels with no call after it.
    speechSynthesis.cancel = () => {
      const { length } = speech.heard;
      if (isSpeaking) queueMicrotask(() => speech.heard.length > length || speech.heard.push('…'));
      isSpeaking = false;
    };
  });
});

test('each new ball is said once, with its nickname if wanted, and undo cuts it short', async ({
  page,
}) => {
  await openNight(page, NIGHT);
  await button(page, 'Real drum').click();
  await page.keyboard.type('7\n');
  await called(page, 1);
  await page.keyboard.type('13\n');
  await called(page, 2);
  await press(page, 'PageUp');
  await called(page, 1);
  await flip(page, 'Nicknames');
  await page.keyboard.type('22\n');
  await heard(page).toEqual(['B 7.', 'B 13. 1, 3.', '…', 'Two little ducks. I 22.']);
});

test('corrections are said, and nothing is with the voice off', async ({ page }) => {
  await openNight(page, NIGHT, ['call 13', 'call 7']);
  await correctCall(page, 13, 'It was another ball', 31);
  await correctCall(page, 7, 'A ball before it was missed', 4);
  await flip(page, 'Voice');
  await correctCall(page, 7, 'A ball before it was missed', 5);
  await page.keyboard.type('9\n');
  await called(page, 5);
  await page.clock.runFor(5000);
  await heard(page).toEqual([
    'Correction. Take off B 13. 1, 3. Mark N 31. 3, 1.',
    'Correction. Mark B 4.',
  ]);
  await expect(page.getByText(SILENCE)).toBeHidden();
});

test("the timer's balls are heard, a silent drop is told, and a tap ends it", async ({ page }) => {
  await openNight(page, NIGHT, calls(1));
  await button(page, 'Timer').click();
  await button(page, 'Resume').click();
  await page.clock.runFor(8000);
  await heard(page).toHaveLength(1);

  await page.evaluate(() => (window['speech'].isUnlocked = false));
  await page.clock.runFor(8000);
  await called(page, 3);
  await page.clock.runFor(3000);
  await expect(page.getByText(SILENCE)).toBeVisible();

  await page.getByRole('heading', { level: 1 }).click();
  await page.clock.runFor(6000);
  await called(page, 4);
  await expect(page.getByText(SILENCE)).toBeHidden();
});

test("two voices call in turn, with the host's own nicknames, and all is kept", async ({
  page,
}) => {
  await openNight(page, NIGHT);
  await button(page, 'Voice settings').click();
  await page.getByRole('combobox', { name: 'Voice' }).selectOption({ label: 'Mónica' });
  await page.getByLabel('Then in a second language').selectOption({ label: 'Anna' });
  await page.getByLabel('Say it twice').check();
  await page.getByLabel('Speed').fill('0.8');
  await page.getByText('Nicknames: Spanish').click();
  await page.getByLabel('Nickname of 13', { exact: true }).first().fill('El gato <negro>');
  await page.reload();
  await button(page, 'Hear it').click();
  await heard(page).toEqual(['Los dos patitos; I 22; I 22', 'I 22; 2, 2; I 22']);
  await page.keyboard.press('Escape');
  await button(page, 'Real drum').click();
  await page.keyboard.type('13\n');
  await heard(page).toContain('El gato <negro>; B 13; B 13');
  expect(await page.evaluate(() => window['speech'].by.slice(-2))).toEqual([
    'Mónica at 0.8',
    'Anna at 0.8',
  ]);
});

test('a set of nicknames goes to a file and comes back from a spreadsheet', async ({ page }) => {
  await openNight(page, NIGHT);
  await button(page, 'Voice settings').click();
  await page.getByText('Nicknames: English').click();
  const open = (text: string) =>
    page
      .getByRole('dialog')
      .locator('[type=file]')
      .setInputFiles({
        name: 'calls.csv',
        mimeType: 'text/csv',
        buffer: Buffer.from(`\uFEFF${text}`, 'utf16le'),
      });
  await open('22;Two swans\r\n122;Too many');
  await expect(
    page.getByText('Line 2: The ball must be a whole number from 1 to 90'),
  ).toBeVisible();
  await expect(page.getByLabel('Nickname of 22')).toHaveValue('Two little ducks');
  await open('Ball;Nickname\r\n22;Two swans\r\n2;\r\n');
  await expect(page.getByText('1 nickname was read.')).toBeVisible();
  await button(page, 'Hear it').click();
  await heard(page).toEqual(['Two swans. I 22.']);
  expect(await page.evaluate(() => window['speech'].by)).toEqual(['Daniel at 1.0']);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save a file').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(
    /^1 Kelly's eye\n2\n3 Cup.*\n22 Two swans\n/s,
  );

  await button(page, 'Restore the traditional ones').click();
  await expect(page.getByLabel('Nickname of 22')).toHaveValue('Two little ducks');
  await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByLabel('Nickname of 22')).toHaveValue('Two swans');
});

test("unless a voice is chosen, the caller speaks the screen's language", async ({ page }) => {
  await openNight(page, NIGHT);
  await page.goto(page.url().replace('/bingo', '/es/bingo'));
  await button(page, 'Bombo').click();
  await page.keyboard.type('15\n');
  await heard(page).toEqual(['B 15; 1, 5']);
  expect(await page.evaluate(() => window['speech'].by)).toEqual(['Mónica at 1.0']);
});
