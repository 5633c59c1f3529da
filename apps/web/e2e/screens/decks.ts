import { expect, type Page } from '@playwright/test';
import type { Screen } from '../accidents.ts';
import { button, heading } from '../table.ts';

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
];

function title(page: Page) {
  return page.getByLabel('Title');
}
