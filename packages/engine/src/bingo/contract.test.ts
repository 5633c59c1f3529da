import fc from 'fast-check';
import { test } from 'vitest';
import { recordsOf } from '../../tests/records.ts';
import { testContract } from '../contract.ts';
import { bingoGame } from './game.ts';

testContract(test, {
  game: bingoGame,
  configs: [{}, { balls: '3' }, { format: 'lotto75', balls: 75 }],
  moves: fc.oneof({ weight: 9, arbitrary: fc.constant('call') }, fc.constant('call all')),
  twins(state) {
    const called = state.draw.slice(0, state.calls);
    const others = Array.from({ length: 75 }, (_, index) => index + 1).filter(
      (ball) => !called.includes(ball),
    );
    const draw = [...called, ...others].slice(0, state.draw.length);
    return bingoGame.isOver(state) ? [] : [{ ...state, draw }];
  },
  records: recordsOf(bingoGame, import.meta.url),
  recordedView: { balls: 5, called: [33, 24, 37, 58, 2], message: 'No prize this time.' },
});
