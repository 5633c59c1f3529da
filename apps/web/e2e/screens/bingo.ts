import { unwrap } from '@parlour/engine';
import { cardLink, parseDeckGame } from '@parlour/engine/internal/bingo';
import { expect, type Page } from '@playwright/test';
import { restHand, type Screen } from '../accidents.ts';
import { button, heading } from '../table.ts';

const TICKET = '1 16 31 46 61\n2 17 32 47 62\n3 18 33 48 63\n4 19 34 49 64\n5 20 35 50 65';

const WORDS = unwrap(
  parseDeckGame({ deck: { items: [...'abcdefghi'].map((end) => `word ${end}`) } }),
);

const all = (page: Page) => page.getByRole('main');
const form = (page: Page) => all(page).locator('form').first();
const unfold = (page: Page) => page.getByText('Settings', { exact: true }).click();
const unfoldLinks = (page: Page) => page.locator('summary').last().click();
const pick = (page: Page, name: string) => page.getByRole('radio', { name }).check();

export const BINGO: Screen[] = [
  {
    name: 'solo Bingo',
    page: '/bingo',
    main: (page) => button(page, 'Next ball'),
    async work(page) {
      await button(page, 'Skip to the end').click();
      await expect(button(page, 'Play again')).toBeVisible();
    },
    shows: all,
    hasTab: true,
    presses: [
      {
        on: (page) => button(page, 'Share'),
        async once(page) {
          await expect(page.getByRole('dialog')).toBeVisible();
          await page.keyboard.press('Escape');
        },
      },
      {
        on: (page) => button(page, 'Skip to the end'),
        once: (page) => expect(button(page, 'Play again')).toBeVisible(),
      },
    ],
  },
  {
    name: "solo Bingo's settings",
    page: '/bingo',
    open: (page) => page.goto('/bingo?format=uk90'),
    main: (page) => button(page, 'Next ball'),
    async work(page) {
      await unfold(page);
      await pick(page, '30-ball');
      await page.getByLabel('Balls to draw').fill('12');
    },
    unfold,
    shows: form,
  },
  {
    name: 'the race',
    page: '/bingo/race',
    open: (page) => page.goto('/bingo/race?cards=6&rivals=6&pace=manual&seed=a'),
    main: (page) => button(page, 'Start'),
    async work(page) {
      await button(page, 'Start').click();
      await button(page, 'Mark 12').first().click();
      await expect(button(page, 'Mark 12').first()).toHaveAttribute('aria-pressed', 'true');
      await button(page, 'Pause').click();
    },
    shows: all,
    hasTab: true,
    presses: [
      {
        on: (page) => button(page, 'Start'),
        async once(page) {
          await expect(button(page, 'Bingo!')).toHaveAttribute('aria-disabled', 'false');
          await expect(page.getByText('Call 1', { exact: true })).toBeVisible();
        },
      },
    ],
  },
  {
    name: 'the cards',
    page: '/bingo/cards',
    main: (page) => button(page, 'Download PDF'),
    async work(page) {
      await page.getByLabel('Title').fill('Harvest fair');
      await pick(page, '90-ball');
      await page.getByLabel('Number of cards').fill('240');
    },
    shows: form,
    hasTab: true,
  },
  {
    name: 'cards by link',
    page: '/bingo/cards',
    main: (page) => button(page, 'Download PDF'),
    async work(page) {
      await unfoldLinks(page);
      await page.getByLabel('Cards to hand out').fill('5-9');
      await button(page, 'One by one').click();
      await page.keyboard.press('Escape');
    },
    unfold: unfoldLinks,
    shows: (page) => page.locator('details', { hasText: 'Cards by link' }),
    presses: [
      {
        async before(page) {
          await unfoldLinks(page);
          await button(page, 'One by one').click();
        },
        on: (page) => button(page, 'Next card'),
        once: (page) => expect(heading(page, 'Card 2')).toBeVisible(),
      },
    ],
  },
  {
    name: "a deck's card from its link",
    page: '/bingo/card',
    open: (page) => page.goto(cardLink('', { ...WORDS, series: 'call', serial: 7 })),
    main: (page) => page.getByRole('table'),
    work: (page) => button(page, 'Mark word c').click(),
    shows: all,
    presses: [
      {
        before: (page) => button(page, 'Mark word c').click(),
        on: (page) => button(page, 'Clear marks'),
        async once(page) {
          await button(page, 'Bring them back').click();
          await expect(heading(page, '1 marked')).toBeVisible();
        },
      },
    ],
  },
  {
    name: "a deck's cards",
    page: '/bingo/cards',
    main: (page) => button(page, 'Download PDF'),
    async work(page) {
      await button(page, 'Use words or pictures').click();
      await page.getByRole('combobox', { name: 'Deck' }).selectOption('meeting');
      await button(page, '4×4').click();
      await page.getByRole('checkbox', { name: "Caller's sheet" }).uncheck();
    },
    shows: form,
    hasTab: true,
  },
  {
    name: 'the lottery',
    page: '/bingo/lottery',
    main: (page) => button(page, 'Draw'),
    async work(page) {
      await page.getByLabel(/^Tickets \(/).fill('500');
      await button(page, 'Draw').click();
      await expect(page).toHaveURL(/tickets=500/);
      await expect(page.getByRole('status')).toContainText('winner');
      await page.getByLabel(/^Tickets \(/).fill('77');
    },
    shows: all,
    hasTab: true,
    presses: [
      {
        async before(page) {
          await page.getByLabel(/^Tickets \(/).fill('100,000,000');
          await button(page, 'Draw').click();
        },
        on: (page) => button(page, 'Cancel'),
        once: (page) => expect(heading(page, 'Cancelled')).toBeVisible(),
      },
    ],
  },
  {
    name: 'the odds',
    page: '/bingo/odds',
    main: (page) => page.getByLabel('Tickets in play'),
    async work(page) {
      await page.getByRole('button', { name: /^Pattern/ }).click();
      await button(page, 'Your own').click();
      await page.getByLabel('Or type it as a grid').fill('XX.../X..../...../...../....X');
      await page.keyboard.press('Escape');
      await page.getByRole('button', { name: /^Pattern/ }).click();
      await button(page, 'Your own').click();
      await button(page, 'Use this pattern').click();
      for (const format of ['90-ball', '75-ball lotto']) await pick(page, format);
      await expect(page).toHaveURL(/format=lotto75&pattern=XX/);
    },
    shows: (page) => page.locator('section', { has: heading(page, 'Your game') }),
    hasTab: true,
  },
  {
    name: "the odds' simulation",
    page: '/bingo/odds',
    main: (page) => page.getByLabel('Tickets in play'),
    async work(page) {
      await page.getByLabel('Games to play').fill('300');
      await button(page, 'Simulate').click();
    },
    shows: (page) => page.getByRole('table', { name: 'The odds and the simulation' }),
    hasTab: true,
  },
  ...[false, true].map((isFile) => ({
    name: `the checker, with ${isFile ? 'a file' : 'typed tickets'}`,
    page: '/bingo/check',
    main: (page) => button(page, 'Check'),
    async work(page) {
      const file = { name: 'mine.txt', mimeType: 'text/plain', buffer: Buffer.from(TICKET) };
      await page.getByLabel('Drawn balls').fill('1 5 61 65');
      if (isFile) await page.locator('input[type=file]').setInputFiles(file);
      else await page.getByLabel('Tickets, a row a line').fill(TICKET);
      await button(page, 'Check').click();
      await button(page, 'Clear').click();
      await restHand(page);
      await button(page, 'Undo').click();
      await expect(heading(page, '1 valid ticket')).toBeVisible();
    },
    shows: all,
    hasTab: true,
  })),
];
