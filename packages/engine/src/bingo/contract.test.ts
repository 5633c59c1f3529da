import fc from 'fast-check';
import { describeContract } from '../../tests/contract.ts';
import { bingoGame } from './game.ts';

describeContract({
  game: bingoGame,
  configs: [{}, { balls: '3' }, { format: 'lotto75', balls: 75 }],
  move: fc.oneof({ weight: 9, arbitrary: fc.constant('call') }, fc.constant('call all')),
  twins(state) {
    const called = state.draw.slice(0, state.calls);
    const others = Array.from({ length: 75 }, (_, index) => index + 1).filter(
      (ball) => !called.includes(ball),
    );
    const draw = [...called, ...others].slice(0, state.draw.length);
    return bingoGame.isOver(state) ? [] : [{ ...state, draw }];
  },
  fixtures: new URL('fixtures/', import.meta.url),
  fixtureView: { balls: 5, called: [33, 24, 37, 58, 2], message: 'No prize this time.' },
});
