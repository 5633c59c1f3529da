import { seatOfHelper } from '@parlour/engine/internal/night';
import {
  expect,
  type APIRequestContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { audit } from './audit.ts';
import { button, heading, open, test as base } from './table.ts';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Just enough questions for a card of 3×3, so that every card holds every answer. */
export const SEVENS = {
  title: 'Sevens',
  items: Array.from({ length: 9 }, (_, at) => ({
    face: `${7 * (at + 1)}`,
    questions: [`7 × ${at + 1}`],
  })),
};

/** `device()` gives a page with storage and a network of its own: a phone, unless told otherwise. */
export const test = base.extend<{ device: (options?: BrowserContextOptions) => Promise<Page> }>({
  device: async ({ browser }, use) => {
    const pages: Page[] = [];
    const errors: string[] = [];
    await use(async (options = PHONE) => {
      const context = await browser.newContext(options);
      context.on('weberror', (error) => errors.push(error.error().message));
      pages.push(await context.newPage());
      return pages.at(-1)!;
    });
    await Promise.all(pages.map((page) => page.context().close()));
    expect(errors).toEqual([]);
  },
});

/** Audits a page in the dark theme and the light. A room's state is too dear to set up twice. */
export async function auditThemes(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await audit(page);
  }
}

/** Waits until a page is in a room, and gives the code. */
export async function codeOf(page: Page) {
  await expect(page).toHaveURL(/\/room\/\w{6}$/);
  return page.url().slice(-6);
}

/** Opens a quick Bingo room as its host. */
export async function openRoom(page: Page, paper?: { series: string; cards: number }) {
  await open(page, '/bingo/night');
  await button(page, 'Open a room').click();
  if (paper) {
    await page.getByText('Cards already printed').click();
    await page.getByLabel('Series code').fill(paper.series);
    await page.getByLabel('How many').fill(String(paper.cards));
  }
  await button(page, 'Open the room').click();
  await expect(heading(page, 'Joining')).toBeVisible();
  return codeOf(page);
}

export async function giveName(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
}

export async function join(page: Page, code: string, name: string) {
  await page.goto(`/room/${code}`);
  await giveName(page, name);
  await expect(button(page, 'Bingo!')).toBeVisible();
  return page;
}

export async function takeRole(page: Page, link: string) {
  await page.goto(link);
  await button(page, 'Start helping').click();
  await expect(heading(page, /^Your role:/)).toBeHidden();
  return page;
}

/** A room that is hosted through the API, for tests of its guests. */
export async function hostByApi(request: APIRequestContext, config: object, game = 'bingo') {
  const created = await request.post('/api/rooms', { data: { game, config } });
  const { code, token } = await created.json();
  let [made, helpers] = [0, 0];
  async function play(...moves: string[]) {
    for (const move of moves) {
      const reply = await request.post(`/api/rooms/${code}/moves`, {
        data: { id: `host-move-${made++}`, move },
        headers: { Authorization: `Bearer ${token}` },
      });
      expect(reply.ok(), await reply.text()).toBe(true);
    }
  }
  /** Gives the address of a one-use link, to the host's seat or to a new helper's. */
  async function linkFor(role: string) {
    if (role !== 'host') await play(`appoint ${role} Mari`);
    const reply = await request.post(`/api/rooms/${code}/passes`, {
      data: { seat: role === 'host' ? 0 : seatOfHelper(++helpers), kind: 'link' },
      headers: { Authorization: `Bearer ${token}` },
    });
    return `/room/${code}#pass=${role}.${(await reply.json()).pass}`;
  }
  return { code: code as string, play, linkFor };
}

/** Opens a duel in which Anna has chosen 2381, and gives its code. */
export async function challengeByApi(request: APIRequestContext) {
  const { code, play } = await hostByApi(request, { name: 'Anna' }, 'duel');
  await play('secret 2381');
  return code;
}

/** Keeps a page's moves from the server, until the returned function is called. */
export async function holdMoves(page: Page) {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/moves', (route) => released.then(() => route.continue()));
  return release;
}

/** Lets the request of a press reach the server, and loses its reply. Later tries get nowhere. */
export async function loseReply(page: Page, path: string, press: () => Promise<unknown>) {
  const url = `**${path}`;
  await page.route(url, (route) => route.abort());
  await page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await Promise.all([
    page.waitForEvent('requestfailed', (sent) => sent.url().endsWith(path)),
    press(),
  ]);
}

/** The answers in the top row of a card of `SEVENS`, whose faces load after the card does. */
export async function topAnswers(page: Page) {
  const cells = page.getByRole('row').first().getByRole('cell');
  await expect(cells).toHaveText([/\d/, /\d/, /\d/]);
  return (await cells.allTextContents()).map(Number);
}

/** The numbers that a page's cards show as marked, ascending. */
export async function marks(page: Page) {
  const texts = await page.getByRole('table').locator('td[data-marked]').allTextContents();
  return texts.flatMap((text) => parseInt(text) || []).sort((a, b) => a - b);
}

export const lost = (page: Page) => page.getByText('The connection is lost');
export const verdict = (page: Page, text: string | RegExp) =>
  page.getByRole('status').filter({ hasText: text });
