import { expect } from '@playwright/test';
import type { Screen } from '../accidents.ts';
import { button, clues, entry, guess, heading } from '../table.ts';

export const BULLS: Screen[] = [
  {
    name: 'a round',
    page: '/bulls',
    main: (page) => button(page, 'Guess'),
    async work(page) {
      await guess(page, '0123');
      await entry(page).fill('45');
    },
    shows: (page) => page.getByRole('main'),
    hasTab: true,
  },
  {
    name: 'a round that is won',
    page: '/bulls',
    open: (page) => page.goto('/bulls?secret=2381'),
    main: (page) => button(page, 'Guess'),
    work: (page) => guess(page, '2381'),
    shows: (page) => heading(page, /You cracked it/),
    hasTab: true,
    presses: [
      {
        before: (page) => entry(page).fill('2381'),
        once: (page) => expect(clues(page)).toHaveText([/^2381/]),
      },
    ],
  },
];
