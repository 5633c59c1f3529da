import { pickSecret, RULE_SETS } from '@parlour/engine/internal/bulls-and-cows';
import { expect, type Page } from '@playwright/test';
import type { Screen } from '../accidents.ts';
import { button, clues, coach, duelClues, entry, guess, heading } from '../table.ts';

const whole = (page: Page) => page.getByRole('main');
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const unfold = (title: string) => (page: Page) => page.getByText(title, { exact: true }).click();

/** Its fields only show once Custom is chosen, so they are the hardest to put back. */
const chooseCustom = (title: string) => async (page: Page) => {
  await unfold(title)(page);
  await page.getByRole('radio', { name: /^Custom/ }).check();
  await page.getByLabel('Length (').fill('3');
};

export const BULLS: Screen[] = [
  {
    name: 'a round',
    page: '/bulls',
    main: (page) => button(page, 'Guess'),
    async work(page) {
      await guess(page, '0123');
      await chooseCustom('Settings')(page);
      await entry(page).fill('45');
    },
    unfold: unfold('Settings'),
    shows: whole,
    hasTab: true,
    presses: [
      {
        before: (page) => guess(page, '0123'),
        on: (page) => button(page, 'Coach'),
        once: (page) => expect(coach(page)).toBeVisible(),
      },
      { on: (page) => button(page, 'Hint'), once: (page) => button(page, 'Best guess').waitFor() },
    ],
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
  {
    name: 'a round of pegs',
    page: '/bulls',
    open: (page) => page.goto('/bulls?rules=pegs&seed=parlour'),
    main: (page) => button(page, 'Guess'),
    async work(page) {
      await guess(page, 'red red green blue');
      await unfold("Your box's colours")(page);
      await page.getByLabel('Colour 6').selectOption('white');
      await entry(page).fill('w');
    },
    unfold: (page) =>
      unfold("Your box's colours")(page).then(() => page.getByLabel('Colour 6').waitFor()),
    shows: whole,
    hasTab: true,
  },
  {
    name: 'a round of words',
    page: '/bulls/words',
    open: (page) => page.goto('/bulls/words?seed=parlour'),
    main: (page) => button(page, 'Guess'),
    async work(page) {
      await guess(page, 'crow');
      await entry(page).fill('c');
    },
    shows: whole,
    hasTab: true,
  },
  {
    name: 'a puzzle',
    page: '/bulls/practice',
    open: (page) => page.goto('/bulls/practice?seed=s9'),
    main: (page) => button(page, 'Guess'),
    work: (page) => entry(page).fill('78'),
    shows: whole,
    hasTab: true,
  },
  {
    name: 'the daily puzzle',
    page: '/bulls/daily',
    async open(page) {
      // Playwright's clock would also replace the presses' time stamps.
      await page.context().addInitScript((now) => {
        globalThis.Date = new Proxy(Date, {
          construct: (Real, given) => Reflect.construct(Real, given.length > 0 ? given : [now]),
        });
        Date.now = () => now;
      }, Date.parse('2027-02-10T12:00Z'));
      await page.goto('/bulls/daily');
    },
    main: (page) => button(page, 'Guess'),
    async work(page) {
      await page.getByLabel('Hard mode').check();
      await expect(page.getByText('1 to 9. Hard mode.')).toBeVisible();
      await entry(page).fill('45');
    },
    shows: whole,
    hasTab: true,
    presses: [
      {
        // Here each press is meant.
        on: (page) => button(page, 'Earlier month'),
        once: (page) => expect(heading(page, 'December 2026')).toBeVisible(),
      },
      {
        before: (page) => entry(page).fill(pickSecret(RULE_SETS.classic, 'daily 2027-02-10')),
        on: (page) => button(page, 'Guess'),
        async once(page) {
          await expect(button(page, 'Share result')).toBeVisible();
          await expect(page.getByRole('dialog')).toHaveCount(0);
        },
      },
    ],
  },
  {
    name: "a duel's set-up",
    page: '/bulls/duel',
    main: (page) => button(page, 'Keep secret'),
    async work(page) {
      await button(page, 'Perfect').click();
      await expect(button(page, 'Perfect')).toHaveAttribute('aria-pressed', 'true');
      await chooseCustom('Settings')(page);
    },
    unfold: unfold('Settings'),
    shows: whole,
    hasTab: true,
  },
  {
    name: 'a duel',
    page: '/bulls/duel',
    async open(page) {
      await page.goto('/bulls/duel?seed=parlour');
      await page.getByLabel('Your secret').fill('2381');
      await page.keyboard.press('Enter');
    },
    main: (page) => button(page, 'Guess'),
    async work(page) {
      await page.keyboard.type('6842\n');
      await expect(heading(page, 'You won in 1 guess!')).toBeVisible();
    },
    shows: whole,
    hasTab: true,
    presses: [
      {
        before: (page) => entry(page).fill('6842'),
        on: (page) => button(page, 'Guess'),
        async once(page) {
          await expect(duelClues(page, 'You')).toHaveText([/^6842/]);
          await expect(page.getByRole('dialog')).toHaveCount(0);
        },
      },
    ],
  },
  {
    name: 'a reply on paper',
    page: '/bulls/duel',
    open: (page) => page.goto('/bulls/duel?paper&second'),
    main: (page) => button(page, 'Score'),
    work: (page) => button(page, '2 cows').click(),
    shows: whole,
  },
  {
    name: 'the assistant',
    page: '/bulls/assist',
    main: (page) => button(page, 'Next'),
    async work(page) {
      await page.keyboard.type('1234\n03\n5678\n01\n');
      await button(page, 'Edit or remove clue 1').click();
      await button(page, 'Next').click();
      await expect(coach(page)).toContainText('132 secrets remain.');
    },
    shows: whole,
    hasTab: true,
    presses: [
      {
        async before(page) {
          await page.keyboard.type('1234\n03\n');
          await button(page, 'Edit or remove clue 1').click();
        },
        // Undo takes its place.
        on: (page) => button(page, 'Cancel'),
        once: (page) => expect(clues(page)).toHaveCount(1),
      },
    ],
  },
  {
    name: 'the solver',
    page: '/bulls/solver',
    open: (page) => page.goto('/bulls/solver?length=3&symbols=5'),
    main: (page) => heading(page, /^Perfect play takes/),
    async work(page) {
      await page.getByRole('combobox', { name: 'Strategy' }).selectOption('knuth');
      await page.getByRole('list', { name: 'Replies' }).getByRole('button').first().click();
      await unfold('Rules and clues')(page);
      await page.getByLabel('Clues so far').fill('123=0/');
      await expect(page.getByText('Show the figures')).toBeVisible();
    },
    unfold: unfold('Rules and clues'),
    // The time that the proof took is there too, so a second search would show.
    shows: whole,
    hasTab: true,
  },
  {
    name: 'a long search',
    page: '/bulls/solver',
    open: (page) => page.goto('/bulls/solver?length=5&symbols=6&repeats'),
    main: (page) => button(page, 'Cancel'),
    isBusy: true,
    work: (page) => button(page, 'Cancel').click(),
    shows: (page) => button(page, 'Search again'),
    hasTab: true,
    presses: [
      {
        on: (page) => button(page, 'Cancel'),
        once: (page) => expect(button(page, 'Search again')).toBeVisible(),
      },
    ],
  },
  { name: 'the statistics', page: '/bulls/stats', main: (page) => link(page, 'Play a round') },
];
