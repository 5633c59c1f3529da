import { dealTicket, FORMATS } from '@parlour/engine/internal/bingo';
import { expect, type APIRequestContext, type Page } from '@playwright/test';
import type { Screen } from '../accidents.ts';
import { hostByApi, takeRole, verdict } from '../rooms.ts';
import { button, heading } from '../table.ts';

const ROOM = '/room/CODE';
const CARD = '/bingo/card?series=hall&format=us75&card=7';
const LINE = dealTicket(FORMATS.us75, 'hall', 7)[0]!.map((ball) => `call ${ball}`);
const NIGHT = { series: 'hall', cards: 20, games: ['us75: line = A cake', 'uk90'] };

const main = (page: Page) => page.getByRole('main');
const number = (page: Page) => page.getByLabel('Serial on the card');
const isChecking = (page: Page) => expect(number(page)).toBeVisible();
const isAwarded = (page: Page) => expect(verdict(page, 'Awarded.')).toBeVisible();

/** Gives a page a role in a new room, after the host's moves. */
async function help(page: Page, request: APIRequestContext, role: string, moves: string[] = []) {
  const room = await hostByApi(request, NIGHT);
  await room.play(...moves);
  await takeRole(page, await room.linkFor(role));
  return room;
}

async function check(page: Page) {
  await number(page).fill('7');
  await button(page, 'Check').click();
  await expect(verdict(page, 'Bingo!')).toBeVisible();
}

export const ROLES: Screen[] = [
  {
    name: "a helper's link",
    page: ROOM,
    async open(page, { request }) {
      const [path, pass] = (await (await hostByApi(request, NIGHT)).linkFor('checker')).split('#');
      // The address loses its pass, and every tab is to open as the link would.
      await page.context().addInitScript((pass) => void (location.hash = pass), pass!);
      await page.goto(path!);
    },
    main: (page) => button(page, 'Start helping'),
    presses: [{ on: (page) => button(page, 'Start helping'), once: isChecking }],
    outage: {
      press: (page) => button(page, 'Start helping').click(),
      named: 'your seat',
      landed: isChecking,
    },
  },
  {
    name: 'a desk with helpers',
    page: ROOM,
    async open(page, { request }) {
      const room = await hostByApi(request, {});
      await room.play('appoint caller Mari');
      await page.goto(await room.linkFor('host'));
      await button(page, 'Host the room here').click();
    },
    main: (page) => button(page, 'First ball'),
  },
  {
    name: "a checker's phone",
    page: ROOM,
    open: (page, { request }) => help(page, request, 'checker', LINE),
    main: (page) => button(page, 'Check'),
    async work(page) {
      await check(page);
      await page.getByLabel("Winner's name").fill('Anna');
    },
    shows: main,
    outage: {
      press: (page) => check(page).then(() => button(page, 'Award').click()),
      named: 'Bingo!',
      landed: isAwarded,
    },
  },
  {
    name: "a second caller's desk",
    page: ROOM,
    open: (page, { request }) => help(page, request, 'caller'),
    main: (page) => button(page, 'First ball'),
  },
  {
    name: "the door's phone",
    page: ROOM,
    open: (page, { request }) => help(page, request, 'door'),
    main: (page) => page.getByRole('button', { name: /^Sell card \d/ }),
    outage: {
      press: (page) => page.getByRole('button', { name: /^Sell card 1/ }).click(),
      named: 'Sell 1',
      landed: (page) => expect(page.getByLabel('Take back: Card 1')).toBeAttached(),
    },
  },
  {
    name: 'a role that was taken back',
    page: ROOM,
    open: async (page, { request }) => (await help(page, request, 'door')).play('dismiss 1'),
    main: (page) => heading(page, 'Your role has ended'),
  },
  {
    name: "a card on a guest's phone",
    page: '/bingo/card',
    open: (page) => page.goto(CARD),
    main: (page) => heading(page, 'Card 7'),
  },
  {
    name: "a card on a checker's phone",
    page: '/bingo/card',
    async open(page, { request }) {
      await help(page, request, 'checker', LINE);
      // The scan finds its room in this list, which is saved a moment after the room shows.
      await isChecking(page);
      await page.getByRole('link', { name: 'Join' }).click();
      await page.getByRole('link', { name: /^Return/ }).waitFor();
      await page.goto(CARD);
    },
    main: (page) => button(page, 'Award'),
    presses: [
      {
        on: (page) => button(page, 'Award'),
        async once(page) {
          await isAwarded(page);
          await expect(button(page, 'Show to the hall')).toHaveAttribute('aria-pressed', 'false');
        },
      },
    ],
  },
];
