import { expect, type Page } from '@playwright/test';
import type { Screen } from '../accidents.ts';
import { calls, chooseFile, nightFile, nightView } from '../night.ts';
import { button, heading } from '../table.ts';

const PLAN = { title: 'Spring fair', cards: 120, games: ['us75: line = A hamper, full', 'uk90'] };
const everything = (page: Page) => page.getByRole('main');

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
