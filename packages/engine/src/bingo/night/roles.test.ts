import { expect, test } from 'vitest';
import { refusal, view, viewOf } from '../../../tests/night.ts';
import { tryMoves } from '../../../tests/playing.ts';
import { nightGame } from './game.ts';
import { seatOfHelper } from './roles.ts';

const NIGHT = {
  cards: 9,
  prices: { currency: 'EUR', card: 100 },
  games: ['us75: line on 2 cards'],
};
const SEATS = {
  host: 0,
  guest: 1,
  door: seatOfHelper(1),
  checker: seatOfHelper(2),
  caller: seatOfHelper(3),
  dismissed: seatOfHelper(4),
  stranger: seatOfHelper(5),
};
const STAFFED = [
  ...['appoint door Dee', 'appoint checker', 'appoint caller', 'appoint caller', 'dismiss 4'],
  ...[[1, 'join Mari'], 'sell 1-2: Buyer', 'sell 9996', 'call'],
];

/** Who besides the host may make each move. */
const ALLOWED = {
  door: ['sell 3', 'unsell 1', 'extra 1 Tea', 'take 5', 'cancel 1'],
  'checker caller guest': ['claim 9996'],
  'checker caller': ['show 1'],
  caller: [
    ...['call', 'undo', 'correct 1 to 2', 'strike 1', 'insert 1 before 2', 'words x', 'award'],
    ...['award-prize 1', 'withdraw 1', 'draw-lots', 'next', 'back', 'end', 'interval', 'resume'],
  ],
  'door checker caller': ['arrive'],
  '': [
    ...['again', 'close', 'plan []', 'title x', 'untitle', 'last-ball on', 'series x', 'cards 20'],
    ...['books 2', 'prices none', 'pay 5', 'cards-each 2', 'lock', 'unlock', 'admit all'],
    ...['remove 1', 'appoint door', 'dismiss 1', 'reprice'],
  ],
};

test.each(Object.entries(ALLOWED).flatMap(([roles, moves]) => moves.map((move) => [move, roles])))(
  '"%s" is for the host, and for: %s',
  (move, roles) => {
    const allowed = Object.keys(SEATS).filter((role) => {
      const { problem } = tryMoves(nightGame, NIGHT, ...STAFFED, [SEATS[role], move]);
      expect(problem?.code).not.toBe('unknown-move');
      return problem?.code !== 'not-your-move';
    });
    expect(allowed.sort()).toEqual(['host', ...roles.split(' ').filter(Boolean)].sort());
  },
);

test('each role sees what it needs, and only the host and the door see buyers', () => {
  const parts = Object.entries(SEATS).map(([role, seat]) => {
    const seen = viewOf(seat, NIGHT, ...STAFFED);
    const hasBuyer = JSON.stringify(seen).includes('Buyer');
    return [
      role,
      ['host', 'till', 'holdings', 'helper'].filter((part) => seen[part]).join(),
      hasBuyer,
    ];
  });
  expect(parts).toEqual([
    ['host', 'host,till,holdings', true],
    ['guest', '', false],
    ['door', 'till,helper', true],
    ['checker', 'holdings,helper', false],
    ['caller', 'host,holdings,helper', false],
    ['dismissed', 'helper', false],
    ['stranger', '', false],
  ]);
});

test("a helper's sale is theirs in the ledger, and stands after they are dismissed", () => {
  const moves = [...STAFFED, [SEATS.door, 'arrive'], [SEATS.door, 'sell 3'], 'dismiss 1'];
  const { till, host } = view(NIGHT, ...moves);
  expect(till.ledger.at(-1)).toMatchObject({ serials: [[3, 3]], helper: 1 });
  expect(host.helpers[0]).toMatchObject({ name: 'Dee', arrived: true, dismissed: true });
  expect(refusal(NIGHT, ...moves, [SEATS.door, 'sell 4'])).toContain('taken this role back');
  expect(refusal(NIGHT, ...moves, 'dismiss 1')).toBe('Nobody is helper 1.');
  expect(refusal(NIGHT, ...STAFFED, 'pay 5', [SEATS.door, 'cancel 3'])).toContain('Only the host');
});
