import { closenessOf, formatCommitment } from '@parlour/engine/internal/night';
import { expect, type Page } from '@playwright/test';
import { restHand } from './accidents.ts';
import {
  awardTo,
  called,
  calls,
  check,
  chooseFile,
  confirm,
  downloaded,
  nightFile,
  nightView,
  openNight,
  openProjector,
  press,
  untilComplete,
} from './night.ts';
import { alerts, button, heading, open, test } from './table.ts';

const NIGHT = { cards: 120, games: ['us75: line = A hamper, full'] };
const ORDER = nightView(NIGHT, calls(75)).called;

const verdict = (page: Page) => page.getByRole('dialog').getByRole('status');
const winners = (page: Page) => page.getByRole('list', { name: 'Winners' }).getByRole('listitem');

test.beforeEach(({ page }) => page.clock.install());

test('the quick start calls a ball in two clicks, on the first screen', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await open(page, '/bingo/night');
  await button(page, 'Quick start').click();
  await button(page, 'First ball').click();
  await called(page, 1);
  for (const name of ['Next ball', 'Undo', 'Check a claim', 'End game early']) {
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  }
});

test('the screen is kept awake, and the browser is asked to keep the night', async ({ page }) => {
  await page.addInitScript(() => {
    const log: string[] = (window['log'] = []);
    navigator.wakeLock.request = async () => void log.push('awake');
    navigator.storage.persist = async () => log.push('kept') > 0;
  });
  await openNight(page, NIGHT, calls(1));
  await press(page, 'Space');
  await called(page, 2);
  expect(await page.evaluate(() => window['log'].sort())).toEqual(['awake', 'kept']);
});

test('a claim is checked, shown, awarded, shared and withdrawn', async ({ page }) => {
  const { moves, complete } = untilComplete(NIGHT);
  const loser = [1, 2, 3].find((serial) => !complete.includes(serial))!;
  await openNight(page, NIGHT, moves);
  const { oneAway } = closenessOf(nightView(NIGHT, moves))!;
  await expect(page.getByText(/one away$/)).toHaveText(new RegExp(`^${oneAway} card`));
  const projector = await openProjector(page);

  await check(page, 'abc');
  await expect(alerts(page)).toHaveText(/^A serial must be a whole number/);
  await check(page, 121);
  await expect(verdict(page)).toContainText('No win. Card 121 is not in play.');
  await check(page, loser);
  await expect(verdict(page)).toContainText(`No win. Card ${loser} still needs`);
  await expect(button(page, 'Award the prize')).toBeHidden();
  await expect(projector.getByRole('table')).toBeHidden();

  await check(page, `#${complete[0]}`);
  await expect(verdict(page)).toContainText(`won on call ${moves.length}`);
  await button(page, 'Show on the projector').click();
  await expect(projector.getByRole('table', { name: `Card ${complete[0]}` })).toBeVisible();
  await awardTo(page, '<b>Ülle');
  await expect(projector.getByText('<b>Ülle')).toBeVisible();
  await button(page, 'Take it off').click();

  await button(page, 'Check a claim').click();
  await button(page, 'A card from elsewhere').click();
  await awardTo(page, 'Table 4');
  await expect(winners(page)).toHaveText([/^Shared by <b>Ülle/, /^Shared by Table 4/]);
  await expect(projector.getByText(/^Line: shared by <b>Ülle .* and Table 4/)).toBeVisible();
  await button(page, 'Withdraw Table 4').click();
  await expect(winners(page)).toHaveText([/^Won by <b>Ülle/]);
  await button(page, 'Undo').click();
  await expect(alerts(page)).toHaveText(/withdraw that win first/);

  await button(page, 'Next prize: Full card').click();
  await expect(heading(projector, 'Full card')).toBeVisible();
  await button(page, 'End game 1').click();
  await button(page, 'Not yet').click();
  await button(page, 'Previous prize').click();
  await expect(winners(page)).toHaveCount(1);
});

test('an unsold card cannot win', async ({ page }) => {
  const { moves, complete } = untilComplete(NIGHT);
  await openNight(page, NIGHT, moves);
  await button(page, 'Print').click();
  await page.getByRole('textbox', { name: 'Serials', exact: true }).fill('1-200');
  await page.keyboard.press('Enter');
  await expect(alerts(page)).toHaveText('Card 200 is beyond the 120 that are printed.');
  await page
    .getByRole('textbox', { name: 'Serials', exact: true })
    .fill(`${(complete[0] % 120) + 1}`);
  await page.keyboard.press('Enter');
  await expect(page.getByText(', 1 card in play.')).toBeVisible();
  await button(page, 'Calling').click();
  await check(page, complete[0]);
  await expect(verdict(page)).toContainText('is not in play');
});

test("a programme's pattern and rule reach the hall", async ({ page }) => {
  await open(page, '/bingo/night');
  await button(page, 'Plan a programme').click();
  await page.getByLabel('A claim must include the last ball').check();
  await page.getByRole('button', { name: /^Prize 1/ }).click();
  await page.getByRole('radio', { name: 'Postage stamp' }).check();
  await button(page, 'Use this pattern').click();
  await page.getByLabel('Number of cards').fill('10001');
  await button(page, 'Start the night').click();
  await expect(alerts(page)).toHaveText(/^The number of cards must be .* to 10,000/);
  await page.getByLabel('Number of cards').fill('10,000');
  await button(page, 'Start the night').click();
  await expect(page.getByText('10,000 cards in play.')).toBeVisible();
  const projector = await openProjector(page);
  await expect(projector.getByRole('listitem').first()).toHaveText('Postage stamp');
  await expect(projector.getByText('A claim must include the last ball.')).toBeVisible();
});

test('the games to come can change, with their lengths', async ({ page }) => {
  await openNight(page, { cards: 1, games: ['us75'] }, calls(1));
  await button(page, 'Programme').click();
  await button(page, 'Add a game').click();
  await page.getByLabel('Format').selectOption('speed30');
  // The last of 9 numbers among 30 comes on call 9 × 31 / 10 on average.
  await expect(page.getByText('About 28 calls, 4 min', { exact: true })).toBeVisible();
  await page.getByLabel('Reward 1').fill('x'.repeat(41));
  await button(page, 'Save the programme').click();
  await expect(alerts(page)).toHaveText('A reward may have up to 40 characters.');
  await page.getByLabel('Reward 1').fill('A cake');
  await button(page, 'Save the programme').click();
  await expect(page.getByText(/^Game 1 of 2/)).toBeVisible();
  await called(page, 1);
});

test('the title changes at once, and the rule from the next game', async ({ page }) => {
  await openNight(page, { ...NIGHT, games: ['us75', 'uk90'] }, calls(1));
  const projector = await openProjector(page);
  await button(page, 'Programme').click();
  await page.getByLabel('Title').fill('Spring fair');
  await page.getByLabel('A change holds from game 2').check();
  await button(page, 'Calling').click();
  await confirm(page, 'End game early', 'End game 1');
  await expect(alerts(page)).toHaveText(/not saved yet/);
  await button(page, 'Programme').click();
  await button(page, 'Save the programme').click();
  await expect(heading(projector, 'Spring fair')).toBeVisible();
  await expect(alerts(page)).toHaveCount(0);
  await button(page, 'Start game 2').click();
  await expect(projector.getByText('A claim must include the last ball.')).toBeVisible();
});

test('one plan serves a room and this browser, until it has become a night', async ({ page }) => {
  await open(page, '/bingo/night?room');
  await page.getByText('Cards already printed').click();
  await page.getByLabel('Series code').fill('friday');
  await page.getByLabel('How many').fill('80');
  await button(page, 'Plan a programme').click();
  await expect(page.getByLabel('Series code')).toHaveValue('friday');
  await page.getByLabel('Title').fill('Spring fair');
  await open(page, '/bingo/night');
  await button(page, 'Go on planning').click();
  await button(page, 'Start the night').click();
  await expect(page.getByText('Series friday, 80 cards in play.')).toBeVisible();
  expect(JSON.parse(await downloaded(page, 'Keep its file')).record.config.title).toBe(
    'Spring fair',
  );
  await page.goBack();
  await button(page, 'Plan a programme').click();
  await expect(page.getByLabel('Title')).toHaveValue('');
});

test('the projector stays in step through reloads, and hears no secret', async ({
  page,
  context,
}) => {
  await context.addInitScript(() => {
    const heard: unknown[] = (window['heard'] = []);
    new BroadcastChannel('parlour/night/fixed').onmessage = ({ data }) => heard.push(data);
    if (location.pathname.endsWith('projector')) Reflect.deleteProperty(window, 'indexedDB');
  });
  await openNight(page, NIGHT);
  const projector = await openProjector(page);
  const commitment = formatCommitment(nightView(NIGHT).commitment);
  for (const [window, fold] of [
    [projector, 'Sealed draw'],
    [page, 'Show that it is fair'],
  ] as const) {
    await expect(window.getByText(commitment)).toBeHidden();
    await window.getByText(fold).click();
    await expect(window.getByText(commitment)).toBeVisible();
  }
  await page.getByLabel("The audience's words").fill('purple teapot');
  await page.keyboard.press('Enter');
  await expect(projector.getByText('purple teapot')).toBeVisible();
  await press(page, 'PageDown');
  await called(projector, 1);
  await projector.reload();
  await called(projector, 1);
  await page.reload();
  await called(page, 1);
  await press(page, 'PageDown');
  await called(projector, 2);

  await projector.getByRole('heading', { level: 1 }).click();
  await expect(projector.locator(':fullscreen')).toHaveCount(1);
  await press(projector, 'PageDown');
  const moves = ['words purple teapot', ...calls(3)];
  expect(await called(page, 3)).toEqual(nightView(NIGHT, moves).called);
  await called(projector, 3);
  const heard = await projector.evaluate(() => window['heard']);
  expect(heard.at(-1).view).toEqual({
    ...nightView(NIGHT, moves),
    host: undefined,
    till: undefined,
  });
  expect(JSON.stringify(heard)).not.toMatch(/seed|"hall"|moves/i);
});

const WORDY = {
  title: 'The Annual Midwinter Bingo Evening of the Village Swimmers',
  cards: 120,
  lastBall: true,
};
const LONG = 'A weekend for two at the seaside, by bus';

for (const [width, height] of [
  [1920, 1080],
  [1024, 768],
]) {
  test(`every scene fits a projector of ${width}×${height}`, async ({ page }) => {
    await open(page, '/bingo/night/projector');
    await expect(heading(page, 'Waiting for the host')).toBeVisible();
    await page.setViewportSize({ width, height });
    const tie = [...calls(20), ...Array<string>(4).fill(`award ${LONG}`)];
    for (const format of ['us75', 'uk90', 'shutter80', 'speed30']) {
      const prizes = Array(6).fill({
        pattern: format === 'speed30' ? 'full' : 'line',
        reward: LONG,
      });
      const ended = [...tie, ...prizes.flatMap(() => [`award ${LONG}`, 'next'])];
      for (const moves of [[`words ${LONG}${LONG}`], calls(20), tie, ['call', 'show 7'], ended]) {
        const view = nightView({ ...WORDY, format, prizes }, moves);
        const spilt = await page.evaluate(async (view) => {
          const before = document.body.innerText;
          new BroadcastChannel('parlour/night/').postMessage({ kind: 'host', host: '', view });
          while (document.body.innerText === before) await new Promise(requestAnimationFrame);
          for (const animation of document.getAnimations()) animation.finish();
          return [...document.querySelectorAll('main :is(h2, p, ol, li, code, table, [role=img])')]
            .filter((part) => part.checkVisibility())
            .filter((part) => {
              const own = part.getBoundingClientRect();
              const room = (
                part.closest('[class*=beside]') ?? document.body
              ).getBoundingClientRect();
              return (
                own.top < room.top - 1 ||
                own.bottom > Math.min(room.bottom, innerHeight) + 1 ||
                own.right > room.right + 1
              );
            })
            .map(({ textContent }) => textContent);
        }, view);
        expect.soft(spilt, `${format} after ${moves.at(-1)}`).toEqual([]);
      }
    }
  });
}

test('cards printed beforehand are judged by their own series, and all stay in play', async ({
  page,
}) => {
  await open(page, '/bingo/night');
  await button(page, 'Plan a programme').click();
  await page.getByLabel('Series code').fill('friday');
  await button(page, 'Start the night').click();
  await button(page, 'Print or sell').click();
  await downloaded(page, 'Download CSV');
  await button(page, 'Calling').click();
  await expect(button(page, 'First ball')).toBeVisible();
  await expect(page.getByText(/^Next prize/)).toBeHidden();
  await button(page, 'First ball').click();
  await called(page, 1);
  await check(page, 500);
  await expect(page.getByText('Card 500 still needs')).toBeVisible();
  await expect(page.getByText('· series friday')).toBeVisible();
});

test('a count typed before printing gives way to the cards printed', async ({ page }) => {
  await openNight(page, { format: 'us75' });
  await button(page, 'Print or sell').click();
  await page.getByLabel('Cards printed').fill('80');
  await page.getByLabel('Number of cards').fill('120');
  await downloaded(page, 'Download CSV');
  await expect(page.getByLabel('Cards printed')).toHaveValue('120');
});

test('a reprint leaves the higher cards in play', async ({ page }) => {
  await openNight(page, { format: 'us75' });
  await button(page, 'Print or sell').click();
  await page.getByRole('combobox', { name: 'Print' }).selectOption('serials');
  await page.getByLabel('Serials, as').fill('17');
  await downloaded(page, 'Download CSV');
  await button(page, 'Calling').click();
  await button(page, 'First ball').click();
  await called(page, 1);
  await check(page, 18);
  await expect(page.getByText('Card 18 still needs')).toBeVisible();
});

test('a card that is too late is not counted as unclaimed', async ({ page }) => {
  const config = { ...NIGHT, lastBall: true };
  await openNight(page, config, untilComplete(config).moves);
  await expect(page.getByText(/it, unclaimed/)).toBeVisible();
  await button(page, 'Next ball').click();
  await expect(page.getByText(/it, unclaimed/)).toBeHidden();
});

test('with a drum, a claim and the next ball need no mouse', async ({ page }) => {
  await openNight(page, NIGHT);
  await button(page, 'Real drum').click();
  await page.keyboard.type('7\n');
  await called(page, 1);
  await page.keyboard.press('c');
  await expect(page.getByLabel('Serial on the card')).toBeFocused();
  await page.keyboard.press('Escape');
  await button(page, 'Next prize: Full card').click();
  await page.keyboard.type('12\n');
  expect(await called(page, 2)).toEqual([7, 12]);
});

test('a wrong file or address says what is wrong', async ({ page }) => {
  await open(page, '/bingo/night?id=lost');
  await page.getByRole('link', { name: 'All nights' }).click();
  await chooseFile(page, "Open a night's file", 'Game,Format');
  await expect(alerts(page)).toHaveText(/not a night's record/);
  await chooseFile(page, "Open a night's file", ' '.repeat(8 * 2 ** 20 + 1));
  await expect(alerts(page)).toHaveText(/at most 8 MiB/);
});

test('the audit finds an altered ball, and a file that the hall never saw', async ({ page }) => {
  const text = nightFile(NIGHT, [...calls(5), 'close']);
  await open(page, '/bingo/audit');
  await chooseFile(page, 'Choose a file', text.replace(`[${ORDER[0]},`, `[${ORDER[9]},`));
  await expect(heading(page, 'Do not trust this file')).toBeVisible();
  await expect(alerts(page)).toHaveText(
    `Call 1 was announced as ${ORDER[9]}, but the draw gives ${ORDER[0]}.`,
  );
  await chooseFile(page, 'Choose a file', text);
  await expect(heading(page, 'The file agrees with itself')).toBeVisible();
  await page.getByLabel('Commitments').fill(nightView(NIGHT).commitment);
  await button(page, 'Compare').click();
  await expect(
    heading(page, 'The draws are those committed to; the winners are unchecked'),
  ).toBeVisible();
  await page.getByLabel('Digest').fill(nightView(NIGHT, [...calls(5), 'close']).digest);
  await button(page, 'Compare').click();
  await expect(heading(page, "The file matches the hall's digest and commitments")).toBeVisible();
  await page.getByLabel('Commitments').fill('0123 4567 89ab cdef');
  await button(page, 'Compare').click();
  await expect(page.getByText('No game in this file has the commitment 0123')).toBeVisible();
  // Another night, on another visit, is not held to this one's digest.
  await open(page, '/bingo/audit');
  await expect(heading(page, 'Do not trust this file')).toBeVisible();
  await chooseFile(page, 'Choose a file', nightFile(NIGHT, [...calls(6), 'close']));
  await expect(heading(page, 'The file agrees with itself')).toBeVisible();
});

test('a planned game can be moved, and the focus follows it', async ({ page }) => {
  await openNight(page, { games: ['us75', 'uk90', 'speed30: full = Cake'] });
  await button(page, 'Programme').click();
  await button(page, 'Move game 3 earlier').press('Enter');
  await expect(button(page, 'Move game 2 earlier')).toBeFocused();
  await restHand(page);
  await page.keyboard.press('Enter');
  await button(page, 'Save the programme').click();
  await expect(page.getByText('Game 1 of 3 · 30-ball speed')).toBeVisible();
  await expect(page.getByText('Cake')).toBeVisible();
});
