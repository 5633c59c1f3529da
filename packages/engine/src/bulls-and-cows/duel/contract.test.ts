import fc from 'fast-check';
import { test } from 'vitest';
import { recordsOf } from '../../../tests/records.ts';
import { bullsMove, duelTwins } from '../../../tests/bulls-contract.ts';
import { testContract } from '../../contract.ts';
import { duelGame } from './game.ts';
import { matchGame } from './match.ts';

testContract(test, {
  game: duelGame,
  configs: [{}, { opponent: 'friend' }, { paper: true, second: true }, { rules: 'pegs' }],
  moves: bullsMove('secret 1234', 'secret 6512', 'reply 0/2', 'reply 0/4', 'correct 1 1/1'),
  twins: duelTwins,
  records: recordsOf(duelGame, import.meta.url),
  recordedView: {
    message: 'You won in 1 guess!',
    sides: [{ notes: { 1: 'ruled-out' } }, { clues: [{ guess: '1234', bulls: 0, cows: 3 }] }],
  },
});

testContract(test, {
  game: matchGame,
  configs: [{}, { name: 'Ann', rules: 'pegs' }],
  moves: fc.oneof(
    bullsMove('rematch'),
    fc.constantFrom('join Bo', 'secret 1234', 'secret 6512', 'leave'),
  ),
  twins: (state, viewer) => duelTwins(state.duel, viewer).map((duel) => ({ ...state, duel })),
  records: recordsOf(matchGame, import.meta.url),
  recordedView: { wins: [2, 0], message: 'Bo left the match.' },
});
