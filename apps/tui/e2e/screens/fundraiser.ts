import { serveRooms } from '../../tests/rooms.ts';
import type { Screen } from '../accidents.ts';
import { helping } from './helpers.ts';
import { after, calls } from './night.ts';

const STOCK = '--books 120 --currency EUR --book-price 2,50 --extra Cake=1';
const TAMBOLA = 'tambola draw-ties: early-five = 10%, corners, top-line, middle-line, full';

const fundraiser = (lines: string, flag = '--voice off') => after(TAMBOLA, lines, flag, STOCK);

export const FUNDRAISER: Screen[] = [
  {
    name: 'the till',
    args: fundraiser('sell 1-3: Anna'),
    open: (terminal) => terminal.press('s'),
    work: (terminal) => terminal.press('+ + a a u 9 Space Bob'),
    shows: /Books 4-5 .*1 × Cake .*Charge €6\.00.*▸ 9 Bob▏/s,
    main: ['+ Book 6', 'Book 9 · Bob · Charge €2.50', 'raised €13.50'],
    presses: [{ once: /Bob .*Book 9 .*6 of 120 books/s }, { once: /Book 7 .*Book 6 .*7 of 120/s }],
  },
  {
    name: "the door's till in a room",
    args: () => helping('door', { books: 120, prices: { currency: 'EUR', book: 1000 } }),
    open: (terminal) => terminal.press('+ + + + u'),
    main: ['Door: Mari', /Books 1-3 +€30\.00/, '+ Book 4', '3 of 120 books', 'Taken €30.00.'],
  },
  {
    name: 'the ledger',
    args: fundraiser('sell 1-3: Anna\nsell 4: Bob\npay 20: Quiz'),
    open: (terminal) => terminal.press('s l'),
    work: (terminal) => terminal.press('Ann'),
    shows: /Ann▏.*▸ 1 +Books 1-3, Anna +€7\.50/s,
    main: ['Before game 1'],
    presses: [{ once: /Take this back: Books 1-3, Anna.*Give back €7\.50/s }],
  },
  {
    name: 'the prices of a night under way',
    args: after('us75', 'sell 1-4\ncurrency EUR'),
    open: (terminal) => terminal.press('$'),
    work: (terminal) => terminal.press('Down Down Down Down Enter 1,5 Enter'),
    shows: /A single card +€1\.50/,
    main: ['Currency', 'Charge for the 4 sold without a price'],
  },
  {
    name: "a game's house rules",
    args: fundraiser(''),
    open: (terminal) => terminal.press('g Down Down Down Down h'),
    work: (terminal) => terminal.press('Down Down Enter 8 Enter'),
    shows: /Jackpot +within 8 calls/,
    main: [/10% +10% of sales/, 'Consolation', 'Chance of the jackpot'],
  },
  {
    name: 'a tie among several prizes',
    args: fundraiser(`sell all\n${calls(9)}award-prize 2 Anna\naward-prize 2 Bob`),
    main: ['Page 1, blue', /▸ Corners +tie: Anna, Bob/, 'Lots will', '* draw lots'],
  },
  {
    name: 'a claim on several prizes',
    args: fundraiser(`sell all\n${calls(9)}`),
    open: (terminal) => terminal.press('7 Enter'),
    main: [/Card 7, series \w+-1/, '✗ Corners: Card 7', /Middle line +Needs 16/, 'Full house'],
  },
  {
    name: 'an interval on the projector',
    args: fundraiser('interval 15 Quiz', '--projector'),
    isBare: true,
    main: ['Interval. Quiz', 'Page 1, blue', '██████'],
  },
  {
    name: "a guest's page, prizes and countdown",
    async args() {
      const host = await (await serveRooms()).open('bingo', { books: 5, format: 'tambola' });
      await host.play(`interval ${new Date(Date.now() + 600_000).toISOString()} Quiz`);
      return `join ${host.link} --name Anna`;
    },
    main: ['Page 1, blue', '▹', '╰──', 'Interval. Quiz', /Back in \d+:\d\d/],
  },
];
