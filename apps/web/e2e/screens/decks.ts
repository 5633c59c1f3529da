import { expect, type Page } from '@playwright/test';
import type { Screen } from '../accidents.ts';
import { check, openNight } from '../night.ts';
import { button, heading } from '../table.ts';

const SUMS = {
  title: 'Spring fair',
  items: Array.from({ length: 12 }, (_, at) => ({
    face: `${7 * (at + 1)}`,
    questions: [`7 × ${at + 1}`],
  })),
};
const UNCALLED = { games: [{ deck: SUMS, noCaller: true }] };

export const DECKS: Screen[] = [
  {
    name: 'the decks',
    page: '/bingo/decks',
    main: (page) => button(page, 'New deck'),
  },
  {
    name: 'a deck in the making',
    page: '/bingo/decks',
    async open(page) {
      await page.goto('/bingo/decks');
      await button(page, 'New deck').click();
    },
    main: title,
    async work(page) {
      await title(page).fill('Harvest fair');
      await page.getByLabel('Words or questions').fill([...'ABCDEFGHH'].join('\n'));
      await page.getByLabel('Free centre').check();
      await page.getByLabel('Players').fill('12');
      await expect(page.getByText(/8 items and 12 cards/)).toBeVisible();
      await expect(page.getByRole('table', { name: 'A sample card' })).toContainText('H');
    },
    shows: (page) => page.getByRole('main'),
    presses: [
      {
        before: (page) => title(page).fill('Spring fair'),
        on: (page) => button(page, 'Duplicate'),
        once: (page) => expect(heading(page, /^Spring fair \(copy\)$/)).toBeVisible(),
      },
    ],
  },
  {
    name: "a desk with a deck's questions",
    page: '/bingo/night',
    open: (page) => openNight(page, { cards: 28, games: [{ deck: SUMS }] }, ['call']),
    main: (page) => page.getByRole('button', { name: /^Show .* answer/ }).first(),
    async work(page) {
      await button(page, 'Ask another').click();
      await expect(button(page, 'Show 2 answers')).toBeVisible();
    },
    shows: (page) => heading(page, /^Call \d/),
    presses: [
      {
        on: (page) => button(page, 'Show the answer'),
        async once(page) {
          await expect(button(page, 'Next question')).toBeVisible();
          await expect(heading(page, 'Call 1 of 12')).toBeVisible();
        },
      },
    ],
  },
  {
    name: 'a desk with no caller',
    page: '/bingo/night',
    open: (page) => openNight(page, UNCALLED),
    main: (page) => button(page, 'Check a claim'),
    presses: [
      {
        async before(page) {
          await check(page, 3);
          const cells = page.getByRole('table', { name: 'Card 3' }).getByRole('button');
          for (const at of [0, 1, 2]) await cells.nth(at).click();
        },
        on: (page) => button(page, 'Accept'),
        once: (page) => expect(button(page, 'Withdraw card 3')).toHaveCount(1),
      },
    ],
  },
];

function title(page: Page) {
  return page.getByLabel('Title');
}
