import { expect, type Page } from '@playwright/test';
import type { Screen } from '../accidents.ts';
import {
  called,
  calls,
  check,
  chooseFile,
  nightFile,
  nightView,
  openNight,
  untilComplete,
} from '../night.ts';
import { button, heading } from '../table.ts';

const PLAN = {
  title: 'The Midwinter Bingo Evening of the Village Swimmers',
  cards: 120,
  games: ['us75: line = A hamper, full', 'uk90'],
};
const FUNDRAISER = {
  ...PLAN,
  books: 120,
  prices: { currency: 'EUR', book: 1000, card: 250, extras: [{ name: 'A cake', price: 100 }] },
};
const sellButton = (page: Page) => page.getByRole('button', { name: /^Sell book/ });
const everything = (page: Page) => page.getByRole('main');
const { moves: UNTIL_WON, complete } = untilComplete(PLAN);
const WON = [...UNTIL_WON, `claim ${complete[0]} Mari`];

const atDesk = (moves: string[], tab?: string) => async (page: Page) => {
  await openNight(page, PLAN, moves);
  if (tab) await button(page, tab).click();
};

const unfoldNicknames = (page: Page) => page.getByRole('dialog').locator('summary').click();

export const NIGHT: Screen[] = [
  {
    name: "the nights' lobby",
    page: '/bingo/night',
    main: (page) => button(page, 'Quick start'),
    work: (page) => page.getByRole('radio', { name: '90-ball' }).check(),
    shows: everything,
    hasTab: true,
    presses: [
      {
        on: (page) => button(page, 'Quick start'),
        async once(page) {
          await expect(heading(page, 'Eyes down!')).toBeVisible();
          await page.goBack();
          await expect(button(page, 'Resume')).toHaveCount(1);
        },
      },
      {
        on: (page) => button(page, 'Delete'),
        once: (page) => expect(button(page, 'Undo')).toBeVisible(),
      },
    ],
  },
  {
    name: "a night's planner",
    page: '/bingo/night',
    open: (page) => page.goto('/bingo/night?plan'),
    main: (page) => button(page, 'Start the night'),
    async work(page) {
      await page.getByLabel('Title').fill('Spring fair');
      await page.keyboard.press('Enter');
      await page.getByLabel('Number of cards').fill('80');
      await page.getByLabel('Series code').fill('friday');
      await page.getByLabel('A claim must include').check();
      await page.getByLabel('Reward 1').fill('A hamper');
      await button(page, 'Add a game').click();
      await expect(page.getByText(/in all, with 80 cards/)).toBeVisible();
    },
    shows: everything,
    presses: [
      {
        on: (page) => button(page, 'Remove prize 1'),
        once: (page) => expect(page.getByLabel(/^Reward/)).toHaveCount(2),
      },
      {
        on: (page) => button(page, 'Start the night'),
        once: (page) => expect(heading(page, 'Eyes down!')).toBeVisible(),
      },
    ],
  },
  {
    name: "a night's desk",
    page: '/bingo/night',
    open: atDesk(UNTIL_WON),
    // It is below the button that calls.
    main: (page) => button(page, 'Check a claim'),
    async work(page) {
      await check(page, complete[0]);
      await page.getByLabel("Winner's name").fill('Mari');
    },
    shows: (page) => page.getByRole('dialog'),
    presses: [
      {
        before: (page) => check(page, complete[0]),
        on: (page) => button(page, 'Award the prize'),
        once: (page) => expect(page.getByText(/^Won by card/)).toBeVisible(),
      },
      {
        on: (page) => button(page, 'Next prize: Full card'),
        async once(page) {
          await expect(heading(page, 'Full card')).toBeVisible();
          await expect(page.getByRole('dialog')).toBeHidden();
          await called(page, UNTIL_WON.length);
        },
      },
    ],
  },
  {
    name: "a night's desk, with a drum",
    page: '/bingo/night',
    open: atDesk(['call 7']),
    main: (page) => button(page, 'Check a claim'),
    work: (page) => page.getByLabel('Ball drawn').fill('31'),
    shows: everything,
  },
  {
    name: "a night's correction",
    page: '/bingo/night',
    async open(page) {
      await openNight(page, PLAN, ['call 13', 'call 7']);
      await button(page, 'Correct a call').click();
    },
    main: (page) => button(page, 'Correct it'),
    async work(page) {
      await page.getByLabel('The ball as it was entered').selectOption('13');
      await page.getByLabel('A ball before it was missed').check();
      await page.getByLabel('The missed ball').fill('31');
    },
    shows: (page) => page.getByRole('dialog'),
    presses: [
      {
        async before(page) {
          await page.getByLabel('A ball before it was missed').check();
          await page.getByLabel('The missed ball').fill('31');
        },
        on: (page) => button(page, 'Correct it'),
        async once(page) {
          await expect(page.getByRole('dialog')).toBeHidden();
          await called(page, 3);
          await button(page, 'Correct a call').click();
          await expect(page.getByLabel('The right ball')).toHaveValue('');
        },
      },
    ],
  },
  {
    name: "a night's voice settings",
    page: '/bingo/night',
    async open(page) {
      await openNight(page, PLAN, calls(1));
      await button(page, 'Voice settings').click();
    },
    main: (page) => button(page, 'Hear it'),
    async work(page) {
      await page.getByLabel('Say it twice').check();
      await unfoldNicknames(page);
      await page.getByLabel('Nickname of 7', { exact: true }).fill('Mari');
    },
    unfold: unfoldNicknames,
    shows: (page) => page.getByRole('dialog'),
    presses: [
      {
        before: (page) => page.keyboard.press('Escape'),
        on: (page) => button(page, 'Voice settings'),
        once: (page) => expect(page.getByRole('dialog')).toBeVisible(),
      },
    ],
  },
  {
    name: "a night's winning claim",
    page: '/bingo/night',
    async open(page) {
      await openNight(page, PLAN, UNTIL_WON);
      await check(page, complete[0]);
    },
    main: (page) => button(page, 'Award the prize'),
  },
  {
    name: "a night's desk, with a winner",
    page: '/bingo/night',
    open: atDesk(WON),
    main: (page) => button(page, 'Next prize: Full card'),
  },
  {
    name: "a night's desk, between games",
    page: '/bingo/night',
    open: atDesk([...WON, 'end']),
    main: (page) => button(page, 'Start game 2'),
    presses: [
      {
        on: (page) => button(page, 'Start game 2'),
        once: (page) => expect(heading(page, 'Eyes down!')).toBeVisible(),
      },
    ],
  },
  {
    name: "a night's interval",
    page: '/bingo/night',
    async open(page) {
      await openNight(page, PLAN, calls(3));
      await button(page, 'Interval').click();
    },
    main: (page) => button(page, 'Start the interval'),
    async work(page) {
      await page.getByLabel('Minutes').fill('15');
      await page.getByLabel('Message for the hall').fill('A cake');
    },
    shows: (page) => page.getByRole('dialog'),
    presses: [
      {
        on: (page) => button(page, 'Start the interval'),
        once: (page) => expect(button(page, 'Play on')).toBeVisible(),
      },
      {
        on: (page) => button(page, 'Play on'),
        async once(page) {
          await expect(button(page, 'Interval')).toBeVisible();
          await called(page, 3);
        },
      },
    ],
  },
  {
    name: "a night's desk, with a tie among several prizes",
    page: '/bingo/night',
    open: (page) =>
      openNight(page, { books: 120, games: [{ format: 'tambola', drawTies: true }] }, [
        ...calls(9),
        'award-prize 1 Mari',
        'award-prize 1 Ben',
      ]),
    main: (page) => button(page, 'Draw lots'),
    presses: [
      {
        on: (page) => button(page, 'Draw lots'),
        once: (page) => expect(page.getByText(/drawn by lot from 2$/)).toBeVisible(),
      },
    ],
  },
  {
    name: "a night's sales",
    page: '/bingo/night',
    open: atDesk([], 'Print'),
    main: (page) => button(page, 'Download PDF'),
    async work(page) {
      await page.getByLabel('Cards printed').fill('150');
      await page.getByRole('textbox', { name: 'Serials', exact: true }).fill('1-80');
      await button(page, 'Winners').click();
      await button(page, 'Print').click();
      await expect(page.getByLabel('Cards printed')).toHaveValue('150');
    },
    shows: (page) => page.locator('section').filter({ hasText: 'Cards printed' }),
  },
  {
    name: "a night's takings",
    page: '/bingo/night',
    async open(page) {
      await openNight(page, FUNDRAISER, ['sell 1-3: Mari', 'pay 40: A hamper']);
      await button(page, 'Takings').click();
    },
    main: sellButton,
    async work(page) {
      await sellButton(page).click();
      await expect(page.getByRole('list', { name: 'Ledger' })).toContainText('Book 4');
      await page.getByLabel("Buyer's name").fill('Anna');
    },
    shows: everything,
    presses: [
      {
        on: sellButton,
        once: (page) => expect(sellButton(page)).toHaveText(/^Sell book 5 /),
      },
    ],
  },
  {
    name: "a night's books",
    page: '/bingo/night',
    async open(page) {
      await atDesk([], 'Print')(page);
      await button(page, 'Books').click();
    },
    main: (page) => button(page, 'Download PDF'),
    async work(page) {
      await page.getByLabel('Number of books').fill('9');
      await expect(page.getByText(/^9 books of/)).toBeVisible();
    },
    shows: (page) => page.locator('figcaption'),
  },
  {
    name: "a night's programme",
    page: '/bingo/night',
    open: atDesk([], 'Programme'),
    main: (page) => button(page, 'Save the programme'),
    async work(page) {
      await page.getByLabel('Title').fill('Spring fair');
      await button(page, 'Add a game').click();
      await button(page, 'Calling').click();
      await button(page, 'Programme').click();
      await expect(page.getByLabel('Format')).toHaveCount(3);
      await expect(page.getByText(/in all, with/)).toBeVisible();
    },
    shows: everything,
  },
  {
    name: "a closed night's winners",
    page: '/bingo/night',
    open: atDesk([...WON, 'close']),
    main: (page) => button(page, "The night's file"),
  },
  {
    name: "a night's projector",
    page: '/bingo/night/projector',
    async open(page) {
      await openNight(await page.context().newPage(), PLAN, calls(3));
      await page.goto('/bingo/night/projector?id=fixed');
    },
    main: (page) => page.getByRole('img', { name: /^Called so far/ }),
  },
  {
    name: "a night's audit",
    page: '/bingo/audit',
    main: (page) => button(page, 'Choose a file'),
    async work(page) {
      const moves = [...calls(5), 'close'];
      await page.getByLabel('Digest').fill(nightView(PLAN, moves).digest);
      await chooseFile(page, 'Choose a file', nightFile(PLAN, moves));
      await page.getByLabel('Commitments').fill('0123');
      await expect(heading(page, "The file matches the hall's digest")).toBeVisible();
    },
    shows: everything,
  },
];
