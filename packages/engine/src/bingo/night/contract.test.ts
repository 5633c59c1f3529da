import fc from 'fast-check';
import { test } from 'vitest';
import { recordsOf } from '../../../tests/records.ts';
import { testContract } from '../../contract.ts';
import { nightGame } from './game.ts';

const items = [...'abcdefghij'].map((face) => ({ face, questions: [`after ${face}`] }));

testContract(test, {
  game: nightGame,
  configs: [
    {},
    { deck: { items }, pattern: 'X../.../... anywhere' },
    { deck: { items }, pattern: 'X../.../... anywhere', noCaller: true },
    { format: 'speed30', pattern: 'X../.../... anywhere', cards: 50, lastBall: true },
    { title: 'Õhtu', series: 'x', games: ['uk90: line = €1,50, full', { format: 'us75' }] },
    {
      books: 9,
      cards: 9,
      prices: { currency: 'EUR', book: '2,50', extras: [{ name: 'Tea', price: 1 }] },
      games: [
        'speed30 together skip-columns: X.. anywhere = 10%, XX. anywhere on two cards within 9 = 5 else 1',
      ],
    },
  ],
  moves: fc.oneof(
    { weight: 6, arbitrary: fc.constant('call') },
    {
      weight: 10,
      arbitrary: fc.constantFrom(
        ...['call 7', 'undo', 'words owl', 'next', 'back', 'end', 'again', 'plan ["us75"]'],
        ...['claim 3 Mari', 'claim', 'award Jo', 'withdraw 1', 'show 2', 'sell 1-9', 'join Bo'],
        ...['reveal', 'marked 9996 1,2', 'accept 9996', 'accept 1 3,4', 'decline 9996'],
        ...['title Fair', 'last-ball on', 'last-ball off'],
        ...['call 8', 'correct 7 to 9', 'strike 8', 'insert 6 before 7'],
        ...['cards 60', 'cards-each 2', 'remove 1', 'lock', 'unsell 2', 'admit 1', 'series y'],
        ...[
          'books 12',
          'sell 10: Jo',
          'extra 2 Tea',
          'take 1',
          'cancel 1',
          'claim 1+2',
          'show 1+2',
        ],
        ...['award-prize 2', 'interval Tea', 'resume', 'appoint door', 'dismiss 1', 'prices none'],
      ),
    },
    fc.constant('close'),
  ),
  twins({ game, ...state }) {
    const order = [
      ...game.called,
      ...game.order.filter((ball) => !game.called.includes(ball)).reverse(),
    ];
    const secrets = game.ended ? {} : { order, drawSeed: 'other' };
    return [{ ...state, seed: 'another', game: { ...game, ...secrets } }];
  },
  records: recordsOf(nightGame, import.meta.url),
  recordedView: { title: 'Kevadpidu', game: 2, called: [17], byHand: true, closed: true },
});
