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
    const speech = (window['speech'] = { heard: [] as string[], isUnlocked: false });
    let isSpeaking = false;
    speechSynthesis.speak = (utterance) => {
      speech.isUnlocked ||= ['click', 'keydown'].includes(window.event?.type ?? '');
      if (!speech.isUnlocked || utterance.text === '') return;
      speech.heard.push(utterance.text);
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
