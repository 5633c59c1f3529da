import fc from 'fast-check';
import { test } from 'vitest';
import { recordsOf } from '../../../tests/records.ts';
import { testContract } from '../../contract.ts';
import { raceGame } from './game.ts';
import { drawnIn } from './state.ts';

const items = [...Array(12).keys()].map((n) => ({ face: `${n * n}`, questions: [`${n} × ${n}`] }));
const marking = fc
  .tuple(fc.constantFrom('mark', 'mark', 'unmark'), fc.nat(12), fc.constantFrom('', ' 1', ' 2'))
  .map(([verb, ball, card]) => `${verb} ${ball}${card}`);

testContract(test, {
  game: raceGame,
  configs: [
    { format: 'speed30', pattern: 'line', cards: 1, sharpness: 'sharp' },
    { format: 'tombola', cards: '2', rivals: 1, pace: 'manual' },
    { deck: { items }, cards: 1 },
    { cards: 1, rivals: 1 },
  ],
  moves: fc.oneof(fc.constant('next'), fc.constantFrom('next', 'beat', 'bingo'), marking),
  tries: 30,
  twins(state) {
    const drawn = drawnIn(state);
    const toCome = state.draw.slice(drawn.length);
    const rivals = state.rivals.map((rival) => ({ ...rival, callsAt: rival.callsAt + 1 }));
    if (raceGame.isOver(state) || toCome.length < 2) return [];
    return [
      { ...state, draw: [...drawn, ...toCome.reverse()] },
      { ...state, rivals },
    ];
  },
  records: recordsOf(raceGame, import.meta.url),
  recordedView: {
    beat: 32,
    called: [4, 2, 1, 8, 5, 10, 11, 9],
    runners: [{ toGo: 3 }, { toGo: 0 }, { toGo: 1 }, { toGo: 1 }],
    result: { winner: 'fox' },
  },
});
