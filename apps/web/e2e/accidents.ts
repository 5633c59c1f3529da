// The ordinary accidents, which every screen must survive. Each file in screens/ describes some
// screens, and accidents.spec.ts puts them all through these.
import {
  expect,
  type APIRequestContext,
  type BrowserContextOptions,
  type Locator,
  type Page,
  type Route,
} from '@playwright/test';
import { SECTIONS } from '../src/shell/pages.ts';
import { checkAllViews, checkView, expectInReach, openInPseudo, settle } from './pseudo.ts';
import { test } from './rooms.ts';

interface Others {
  request: APIRequestContext;
  device: (options?: BrowserContextOptions) => Promise<Page>;
}

export interface Screen {
  name: string;
  /** The path of the page that it is on. A room's is `/room/CODE`. */
  page: string;
  /** Reaches the screen. By default, by opening its page. */
  open?: (page: Page, others: Others) => Promise<unknown>;
  /** What a person came to press, or else to read. */
  main: (page: Page) => Locator;
  /** Says that something is under way, until the work ends it. */
  isBusy?: boolean;
  /** Types, chooses or wins something. */
  work?: (page: Page, others: Others) => Promise<unknown>;
  /** Unfolds whatever hides the work on a page that has just opened. */
  unfold?: (page: Page) => Promise<unknown>;
  /** The one element that shows the work. It must change with it, and then never. */
  shows?: (page: Page) => Locator;
  /** Where the app's own tab leads back to the work. Otherwise only Back does. */
  hasTab?: boolean;
  /** Presses that must act once, each with the check that it did. They follow one another. */
  presses?: Press[];
  /** A press that needs the server, as a notice names it, with the check that it has landed. */
  outage?: { press: (page: Page) => Promise<unknown>; named: string; landed: Check };
}

type Check = (page: Page) => Promise<unknown>;

interface Press {
  before?: (page: Page, others: Others) => Promise<unknown>;
  /** The control to tap twice. Without one, Enter is pressed twice and then held. */
  on?: (page: Page) => Locator;
  once: Check;
}

const SIZES = {
  'a small phone': { width: 320, height: 568 },
  // A laptop's 1280 by 720 at 200% is the same.
  'a phone held sideways': { width: 640, height: 360 },
  'a laptop': { width: 1280, height: 720 },
};

export function putThroughAccidents(screen: Screen) {
  const open = async (page: Page, others: Others) => {
    await (screen.open?.(page, others) ?? page.goto(screen.page));
    await expect(screen.main(page)).toBeVisible();
  };
  test.describe(screen.name, () => {
    test('fits every size and language, and keeps its work', async ({ page, request, device }) => {
      await open(page, { request, device });
      await resize(page, screen);
      const translated = await openInPseudo(page);
      if (!screen.isBusy) await settle(translated);
      await expectInReach(translated, screen.main(page));
      if (!screen.work) return checkAllViews(translated, screen.page);
      // Nothing is pressed yet, since that could change the work to come.
      await checkView(translated);
      await translated.close();
      const before = await readingOf(page, screen);
      await screen.work(page, { request, device });
      await expect.poll(() => readingOf(page, screen)).not.toBe(before);
      const reopened = await interrupt(page, screen);
      await checkAllViews(await openInPseudo(reopened), screen.page);
    });
    if (screen.presses) {
      test('takes a double press as one', async ({ request, device }) => {
        for (const hasTouch of [false, true]) {
          const page = await device({ viewport: { width: 400, height: 800 }, hasTouch });
          await open(page, { request, device });
          for (const press of screen.presses!) {
            await press.before?.(page, { request, device });
            await pressTwice(page, press, hasTouch);
          }
        }
      });
    }
    if (screen.outage) {
      test('waits for a server that is away or hangs', async ({ request, device }) => {
        for (const hangs of [false, true]) {
          const page = await device();
          await open(page, { request, device });
          await loseServer(page, screen.outage!, hangs);
        }
      });
    }
  });
}

async function resize(page: Page, { main }: Screen) {
  for (const [name, size] of Object.entries(SIZES)) {
    await page.setViewportSize(size);
    await page.evaluate(() => scrollTo(0, 0));
    // Whatever follows the size has been drawn by then.
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
    );
    const { y, height } = (await main(page).boundingBox())!;
    expect.soft(y + height, `the main action's foot on ${name}`).toBeLessThanOrEqual(size.height);
    const clipped = await main(page).evaluate((own) => own.scrollWidth - own.clientWidth);
    expect.soft(clipped, `what the main action cuts off on ${name}`).toBeLessThanOrEqual(1);
    expect.soft(await overflowOf(page), `sideways scrolling on ${name}`).toBe(0);
  }
}

const overflowOf = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

/** All that a screen reader would find there, typed text included. */
async function readingOf(page: Page, { shows }: Screen) {
  return (await shows!(page).count()) === 0 ? '' : shows!(page).ariaSnapshot();
}

async function interrupt(page: Page, screen: Screen) {
  const [work, address] = [await readingOf(page, screen), page.url()];
  async function keeps(shown: Page, accident: string) {
    await screen.unfold?.(shown);
    await expect.poll(() => readingOf(shown, screen), `the work after ${accident}`).toBe(work);
  }
  const header = page.getByRole('banner');
  const away = screen.page.startsWith('/bulls') ? 'Bingo' : 'Bulls and Cows';
  async function leave() {
    // A guest's cards fill the screen.
    if (await header.isHidden()) return void (await page.goto('/bulls'));
    // Not a real click, which an open dialog would take.
    const link = header.getByRole('link', { name: away, exact: true });
    await link.dispatchEvent('click');
    await page.waitForURL(away === 'Bingo' ? '/bingo/race' : '/bulls');
    // The address changes before the page does.
    await expect(link).toHaveAttribute('aria-current', 'true');
  }

  // This goes first: a screen shows its work a moment before it is saved.
  const second = await page.context().newPage();
  await second.goto(address);
  await keeps(second, 'opening a second tab');
  await expect.poll(() => readingOf(page, screen), 'the first tab beside the second').toBe(work);
  await second.close();

  await page.reload();
  await keeps(page, 'a reload');

  await leave();
  await page.goBack();
  await keeps(page, 'Back');

  if (screen.hasTab) {
    await leave();
    const { pages } = SECTIONS.find(({ pages }) => pages.some(({ href }) => href === screen.page))!;
    await header.locator(`a[href="${pages[0].href}"]`).first().click();
    await header.locator(`a[href="${screen.page}"]`).last().click();
    await page.waitForURL(({ pathname }) => pathname === screen.page);
    await keeps(page, "a visit to another of the app's tabs");
  }

  await page.close();
  const later = await page.context().newPage();
  await later.goto(address);
  await keeps(later, 'a restart');
  return later;
}

async function pressTwice(page: Page, { on, once }: Press, byTouch: boolean) {
  await restHand(page);
  if (on) {
    await on(page).hover();
    const { x, y, width, height } = (await on(page).boundingBox())!;
    const point = { x: x + width / 2, y: y + height / 2 };
    await sendPresses(page, (send, count) =>
      byTouch
        ? [
            send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] }),
            send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
          ]
        : ['mousePressed', 'mouseReleased'].map((type) =>
            send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: count }),
          ),
    );
  } else {
    const enter = { key: 'Enter', code: 'Enter', text: '\r', windowsVirtualKeyCode: 13 };
    await sendPresses(page, (send, count) => [
      send('Input.dispatchKeyEvent', { type: 'keyDown', ...enter }),
      ...(count > 1
        ? [send('Input.dispatchKeyEvent', { type: 'keyDown', ...enter, autoRepeat: true })]
        : []),
      send('Input.dispatchKeyEvent', { type: 'keyUp', ...enter }),
    ]);
  }
  await restHand(page);
  await once(page);
}

/**
 * The page gets time to change between the two presses. They are stamped 150 ms apart however
 * long that takes, so that a busy machine makes no difference.
 */
async function sendPresses(page: Page, press: (send, count: number) => Promise<unknown>[]) {
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const count of [1, 2]) {
    const timestamp = start + (count - 1) * 0.15;
    await Promise.all(press((method, event) => input.send(method, { ...event, timestamp }), count));
    if (count === 1) await page.waitForTimeout(300);
  }
  await input.detach();
}

/** Waits until the next press is a new one, and no longer the second half of the last. */
export const restHand = (page: Page) => page.waitForTimeout(550);

async function loseServer(page: Page, outage: NonNullable<Screen['outage']>, hangs: boolean) {
  const held: Route[] = [];
  await page.route('**/api/**', (route) => (hangs ? held.push(route) : route.abort()));
  await outage.press(page);
  const notice = page.getByText(/Waiting for the server/);
  await expect(notice).toContainText(outage.named);
  await expect(notice).toBeInViewport();
  await page.route('**/api/**', (route) => route.continue());
  await Promise.all(held.map((route) => route.continue().catch(() => {})));
  await outage.landed(page);
  await expect(page.getByRole('alert').filter({ hasText: /server|connection/ })).toHaveCount(0);
}
