// A deck's faces on tickets, balls and boards.
import { unwrap } from '@parlour/engine';
import { cardLink, parseDeckGame } from '@parlour/engine/internal/bingo';
import { expect, type Page } from '@playwright/test';
import { calls, nightView, openNight, openProjector } from './night.ts';
import { auditThemes, test } from './rooms.ts';
import { button, open } from './table.ts';

const AWKWARD = [
  'Somebody says that they will give everyone five minutes back, and then goes over',
  'WWWW MMMM WWWW MMMM WWWW MMMM WWWW MMMM WWWW MMMM WWWW MMMM WWWW MMMM WWWW MMMMM',
  'W'.repeat(80),
  'Donaudampfschifffahrtsgesellschaft',
  'Internationalisation',
  'A well-known T-shirt',
  'すみません、マイクがミュートになっていました。もう一度最初から説明させていただきます',
  '大家能看到我的屏幕吗',
  '제 화면 보이시나요',
  'ได้ยินเสียงไหมครับ',
  'هل يمكنكم رؤية شاشتي الآن؟',
  'אתם שומעים אותי?',
  '👩‍👩‍👧',
  '🐶🐱🐭🐹🐰🦊🐻🐼🐨🐯🦁🐮',
  '<b>bold</b> & co',
  ...['56', 'Yes', 'Synergy', 'Circle back', "You're on mute", 'Can everyone see my screen?'],
  { face: 'Cat', picture: 'set/cat' },
  { face: 'A lost picture', picture: 'set/none-such' },
  { face: 'Tallinn', questions: ['Estonia'] },
];

const NIGHT = { deck: { items: AWKWARD }, free: true };

/** Each text that leaves its cell or tile or splits a word, and each one's height in pixels. */
function measure(page: Page) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    await Promise.all(document.getAnimations().map(({ finished }) => finished));
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    const faults: string[] = [];
    const heights: Record<string, number> = {};
    for (const text of document.querySelectorAll(':is(td, [data-face]) [dir=auto]')) {
      const edge = text.closest('td, [data-face]')!.getBoundingClientRect();
      const walker = document.createTreeWalker(text, NodeFilter.SHOW_TEXT);
      while (walker.nextNode()) {
        const range = new Range();
        range.selectNodeContents(walker.currentNode);
        if (`${range}` === ' ') continue;
        const { left, right, top, bottom, height } = range.getBoundingClientRect();
        if (left < edge.left || right > edge.right || top < edge.top || bottom > edge.bottom)
          faults.push(`${range} spills`);
        if (height > 1.5 * range.getClientRects()[0]!.height) faults.push(`${range} is split`);
        heights[text.textContent] = height;
      }
    }
    return { faults, heights };
  });
}

test('any face fits a 5×5 card on a phone, and is what a screen reader gets', async ({
  device,
}) => {
  const phone = await device();
  const game = unwrap(parseDeckGame(NIGHT));
  await open(phone, cardLink('', { ...game, series: 'fair', serial: 1 }));
  await expect(phone.getByRole('cell').getByText('A lost picture')).toBeVisible();
  await expect(phone.getByRole('img', { name: 'Cat' })).not.toHaveJSProperty('naturalWidth', 0);
  for (const face of [AWKWARD[0], 'Cat', '56']) await button(phone, `Mark ${face}`).tap();
  await expect(phone.getByRole('cell', { name: /^Cat marked/ })).toBeVisible();
  expect((await phone.getByRole('table').ariaSnapshot()).replaceAll('56', '')).not.toMatch(/\d{2}/);
  await expect(phone.getByText('אתם שומעים אותי?')).toHaveCSS('direction', 'rtl');
  await auditThemes(phone);

  for (const width of [360, 1280, 320]) {
    await phone.setViewportSize({ width, height: 640 });
    const { faults, heights } = await measure(phone);
    expect(faults).toEqual([]);
    expect(Object.keys(heights)).toHaveLength(AWKWARD.length - 1);
    expect(heights['Can everyone see my screen?']).toBeGreaterThan(12);
    expect(heights[AWKWARD[0] as string]).toBeGreaterThan(7);
  }
});

test('they fit the desk and the projector too', async ({ page }) => {
  await openNight(page, NIGHT, [...calls(AWKWARD.length), 'show 1']);
  const projector = await openProjector(page);
  await projector.setViewportSize({ width: 1920, height: 1080 });
  await expect(projector.getByRole('cell').getByText('A lost picture')).toBeVisible();
  for (const shown of [page, projector]) expect((await measure(shown)).faults).toEqual([]);
});

test('a board of 1,000 shows what is called, and nothing of the rest', async ({ page }) => {
  const items = Array.from({ length: 1000 }, (_, at) => ({
    face: `Answer ${at}`,
    questions: [`Question ${at}`],
  }));
  const [night, moves] = [{ deck: { items } }, [...calls(998), 'reveal', 'call']];
  const hidden = items[nightView(night, moves).host!.hidden![0]! - 1]!.face;
  await openNight(page, night, moves);
  const board = (shown: Page) => shown.getByRole('list', { name: 'Called so far' });
  await expect(board(page).getByRole('listitem')).toHaveCount(998);
  await expect(board(page).getByText(hidden, { exact: true })).toHaveCount(0);
  const projector = await openProjector(page);
  await expect(board(projector).getByRole('listitem').first()).toHaveText('967 earlier');
  await expect(projector.getByText(hidden, { exact: true })).toHaveCount(0);
  expect((await measure(projector)).faults).toEqual([]);
});
