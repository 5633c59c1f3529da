import fc from 'fast-check';
import { bullsMove, duelTwins } from '../../../tests/bulls-contract.ts';
import { describeContract } from '../../../tests/contract.ts';
import { duelGame } from './game.ts';
import { matchGame } from './match.ts';

describeContract({
  game: duelGame,
  configs: [{}, { opponent: 'friend' }, { paper: true, second: true }, { rules: 'pegs' }],
  move: bullsMove('secret 1234', 'secret 6512', 'reply 0/2', 'reply 0/4', 'correct 1 1/1'),
  twins: duelTwins,
  fixtures: new URL('fixtures/', import.meta.url),
  fixtureView: {
    message: 'You won in 1 guess!',
    sides: [{ notes: { 1: 'ruled-out' } }, { clues: [{ guess: '1234', bulls: 0, cows: 3 }] }],
  },
});

describeContract({
  game: matchGame,
  configs: [{}, { name: 'Ann', rules: 'pegs' }],
  move: fc.oneof(
    bullsMove('rematch'),
    fc.constantFrom('join Bo', 'secret 1234', 'secret 6512', 'leave'),
  ),
  twins: (state, viewer) => duelTwins(state.duel, viewer).map((duel) => ({ ...state, duel })),
  fixtures: new URL('fixtures/', import.meta.url),
  fixtureView: { wins: [2, 0], message: 'Bo left the match.' },
});
