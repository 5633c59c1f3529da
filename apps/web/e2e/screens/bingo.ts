import { expect } from '@playwright/test';
import type { Screen } from '../accidents.ts';
import { button } from '../table.ts';

export const BINGO: Screen[] = [
  {
    name: 'solo Bingo',
    page: '/bingo',
    main: (page) => button(page, 'Next ball'),
    async work(page) {
      await button(page, 'Skip to the end').click();
      await expect(button(page, 'Play again')).toBeVisible();
    },
    shows: (page) => page.getByRole('main'),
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
];
