import { dealTicket, FORMATS } from '@parlour/engine/internal/bingo';
import { expect, type APIRequestContext, type Page } from '@playwright/test';
import type { Screen } from '../accidents.ts';
import {
  challengeByApi,
  giveName,
  hostByApi,
  join,
  openRoom,
  SEVENS,
  topAnswers,
  verdict,
} from '../rooms.ts';
import { button, duelClues, entry, heading } from '../table.ts';

const ROOM = '/room/CODE';
const LINE = dealTicket(FORMATS.us75, 'hall', 9996)[0]!.map((ball) => `call ${ball}`);
const NIGHT = { series: 'hall', games: ['us75: line = A cake', 'uk90'] };

/** The host of the room that a page has just been shown. */
let play: (...moves: string[]) => Promise<void>;

async function host(request: APIRequestContext, config: object = NIGHT) {
  const room = await hostByApi(request, config);
  play = room.play;
  return room.code;
}

const main = (page: Page) => page.getByRole('main');
const name = (page: Page) => page.getByLabel('Your name');
const hasCards = (page: Page) => expect(page.getByRole('table')).toHaveAccessibleName('Card 9996');

export const ROOMS: Screen[] = [
  {
    name: 'the join code',
    page: '/room',
    main: (page) => button(page, 'Find the room'),
    work: (page) => page.getByLabel('Join code').fill('K7M'),
    shows: main,
    hasTab: true,
  },
  {
    name: "a room's door",
    page: ROOM,
    open: async (page, { request }) => page.goto(`/room/${await host(request)}`),
    main: (page) => button(page, 'Get my cards'),
    work: (page) => name(page).fill('Ann'),
    shows: main,
    presses: [
      {
        before: (page) => name(page).fill('Anna'),
        on: (page) => button(page, 'Get my cards'),
        async once(page) {
          await hasCards(page);
          await expect(verdict(page, /Card|ball/)).toHaveCount(0);
        },
      },
    ],
    outage: { press: (page) => giveName(page, 'Anna'), named: 'your seat', landed: hasCards },
  },
  {
    name: "a room's desk",
    page: ROOM,
    open: (page) => openRoom(page),
    main: (page) => button(page, 'First ball'),
    async work(page) {
      await button(page, 'Lock the room').click();
      await expect(button(page, 'Unlock the room')).toBeVisible();
    },
    shows: (page) => page.locator('#door'),
    presses: [
      {
        on: (page) => button(page, 'Lock the room'),
        once: (page) => expect(button(page, 'Unlock the room')).toBeVisible(),
      },
      {
        on: (page) => button(page, 'First ball'),
        once: (page) => expect(heading(page, 'Call 1 of 75')).toBeVisible(),
      },
    ],
    outage: {
      press: (page) => button(page, 'First ball').click(),
      named: 'Next ball',
      landed: (page) => expect(heading(page, 'Call 1 of 75')).toBeVisible(),
    },
  },
  {
    name: "a guest's cards",
    page: ROOM,
    async open(page, { request }) {
      await join(page, await host(request), 'Anna');
      await play(...LINE);
    },
    main: (page) => button(page, 'Bingo!'),
    async work(page) {
      await button(page, 'Mark by hand').click();
      await page
        .getByRole('button', { name: /^Mark \d/ })
        .first()
        .click();
    },
    shows: (page) => page.getByRole('list', { name: 'Your cards' }),
    presses: [
      {
        on: (page) => button(page, 'Mark by hand'),
        once: (page) =>
          expect(button(page, 'Mark by hand')).toHaveAttribute('aria-pressed', 'true'),
      },
    ],
    outage: {
      press: (page) => button(page, 'Bingo!').click(),
      named: 'Bingo!',
      landed: (page) => expect(verdict(page, 'Bingo! You won.')).toBeVisible(),
    },
  },
  {
    name: "a guest's card in a quiz",
    page: ROOM,
    async open(page, { request }) {
      await join(page, await host(request, { deck: SEVENS }), 'Anna');
      const answers = await topAnswers(page);
      await play(...answers.map((answer) => `call ${answer / 7}`));
      for (const answer of answers) await button(page, `Mark ${answer}`).click();
      await expect(verdict(page, 'complete, if your answer is right')).toBeVisible();
    },
    main: (page) => button(page, 'Bingo!'),
    work: (page) => page.getByRole('table').getByRole('button').last().click(),
    shows: (page) => page.getByRole('list', { name: 'Your cards' }),
    outage: {
      press: (page) => button(page, 'Bingo!').click(),
      named: 'Bingo!',
      landed: (page) => expect(verdict(page, 'when the answer is shown')).toBeVisible(),
    },
  },
  {
    name: "a guest's wins",
    page: ROOM,
    async open(page, { request }) {
      await join(page, await host(request), 'Anna');
      await play(...LINE, 'claim 9996', 'end');
      await expect(button(page, 'Bingo!')).toBeHidden();
    },
    main: (page) => heading(page, 'Your win'),
    async work(page) {
      await play('next', 'call', 'close');
      await expect(page.getByText('The night is over')).toBeVisible();
      await expect(page.getByRole('list', { name: 'Your wins' })).toHaveText(
        'Line: A cake Game 1 · call 5 Card 9996',
      );
    },
    shows: main,
  },
  {
    name: 'a duel by link',
    page: ROOM,
    async open(page, { request }) {
      const room = await hostByApi(request, { name: 'Anna' }, 'duel');
      await room.play('secret 2381');
      await page.goto(`/room/${room.code}`);
      await giveName(page, 'Ben');
      await expect(button(page, 'Keep secret')).toBeVisible();
      await page.keyboard.type('6875\n');
      await expect(button(page, 'Guess')).toBeVisible();
      await room.play('guess 1234');
      await expect(duelClues(page, 'Anna')).toHaveCount(1);
    },
    main: (page) => button(page, 'Guess'),
    work: (page) => page.keyboard.type('n7n45'),
    shows: main,
    presses: [
      {
        before: (page) => entry(page).fill('2381'),
        once: (page) => expect(button(page, 'Rematch')).toBeVisible(),
      },
    ],
    outage: {
      press: (page) => page.keyboard.type('4567\n'),
      named: 'Guess 4567',
      landed: (page) => expect(duelClues(page, 'You')).toHaveCount(1),
    },
  },
  {
    name: "a duel's door",
    page: ROOM,
    open: async (page, { request }) => page.goto(`/room/${await challengeByApi(request)}`),
    main: (page) => button(page, 'Accept'),
  },
  {
    name: 'inviting a friend',
    page: '/bulls/duel',
    async open(page) {
      await page.goto('/bulls/duel');
      await button(page, 'Friend by link').click();
    },
    main: (page) => button(page, 'Get the link'),
  },
  {
    name: "a room's projector",
    page: `${ROOM}/projector`,
    open: async (page, { request }) => page.goto(`/room/${await host(request)}/projector`),
    main: (page) => page.getByRole('img', { name: /^QR code/ }),
  },
];
