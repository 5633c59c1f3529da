import { parseDeckGame } from '@parlour/engine/internal/bingo';
import { firstGuestCards, numbersOn, serveRooms } from '../../tests/rooms.ts';
import type { Screen } from '../accidents.ts';

const SPEED = { format: 'speed30', prizes: [{ pattern: 'full', reward: 'Cake' }] };

let host;

async function night(config: object, name = '--name Anna') {
  host = await (await serveRooms()).open('bingo', config);
  return `join ${host.link} ${name}`;
}

export const ROOMS: Screen[] = [
  {
    name: "a guest's name",
    args: () => night({}, ''),
    work: (terminal) => terminal.press('Ann'),
    shows: 'Ann▏',
    main: ['What is your name?', 'will see it'],
    presses: [{ once: /Ann\b.*Waiting for the first ball/s }],
  },
  {
    name: "a guest's cards",
    args: () => night({ format: 'us75' }),
    work: (terminal) => terminal.press('m 7'),
    shows: 'Mark 7_',
    main: ['Waiting for the first ball', '╰──', 'Mark 7_'],
  },
  {
    name: "a guest's card of a deck",
    args: () => night(parseDeckGame({ deck: { title: 'Quiz', items: [...'123456789'] } }).value),
    work: () => host.play('call 7'),
    shows: 'Call 1 of 9: 7',
    main: ['Call 1 of 9', '└─', '2 to go'],
  },
  {
    name: "a guest's wins",
    args: () => night({ games: [SPEED, SPEED, SPEED] }),
    async work() {
      const calls = numbersOn((await firstGuestCards(host))[0]).map((ball) => `call ${ball}`);
      const game = [...calls, 'claim 9996', 'next', 'next'];
      await host.play(...game, ...game, 'close');
    },
    shows: /Game 1: Full house \(Cake\), card 9996.*Game 2: Full house/s,
    main: ['The night is over', 'Anna, show this', 'Game 2: Full house'],
  },
  {
    name: 'a duel in a room',
    async args() {
      host = await (await serveRooms()).open('duel', { name: 'Bob' });
      await host.play('secret 4286');
      return `join ${host.link} --name Anna`;
    },
    async work(terminal) {
      terminal.press('2381 Enter');
      await terminal.shows('Waiting for Bob');
      await host.play('guess 1234');
      await terminal.shows('Make a guess');
      terminal.press('42');
    },
    shows: '│ 4 │ 2 │',
    main: ['A secret is', 'Make a guess'],
    presses: [
      {
        before: (terminal) => {
          terminal.press('86');
          return terminal.shows('│ 8 │ 6 │');
        },
        once: /You won in 1 guess.*enter rematch/s,
      },
    ],
  },
  {
    name: 'a watched duel',
    async args() {
      const server = await serveRooms();
      const anna = await server.open('duel', { name: 'Anna' });
      const bob = await server.join(anna.code, 'Bob');
      for (const player of [anna, bob]) await player.play('secret 2381');
      for (let turn = 0; turn < 8; turn++)
        for (const player of [anna, bob]) await player.play(`guess 456${'789'[turn % 3]}`);
      return `join ${anna.link}`;
    },
    main: ['you are watching', ' 8. ', 'Waiting for Anna'],
  },
];
