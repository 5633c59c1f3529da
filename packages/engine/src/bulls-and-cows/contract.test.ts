import { test } from 'vitest';
import { recordsOf } from '../../tests/records.ts';
import { bullsMove, roundTwins } from '../../tests/bulls-contract.ts';
import { testContract } from '../contract.ts';
import { bullsGame } from './game.ts';

testContract(test, {
  game: bullsGame,
  configs: [
    {},
    { rules: 'moo', hard: true },
    { rules: 'pegs' },
    { rules: 'words' },
    { secret: '2381', given: '1234=0/3' },
    { challenge: 'aatkc9eahj' },
    { symbols: '4' },
    { guesses: 3 },
    { symbols: '5', devious: true, guesses: '2' },
    { symbols: '5', devious: true },
  ],
  moves: bullsMove('coach on', 'hint', 'reply 0/3', 'reply 0/4'),
  twins: roundTwins,
  records: recordsOf(bullsGame, import.meta.url),
  recordedView: {
    status: 'given-up',
    secret: '6842',
    notes: { 1: 'ruled-out', 4: 'certain' },
    clues: [
      { guess: '1234', bulls: 0, cows: 2 },
      { guess: '6824', bulls: 2, cows: 2 },
    ],
  },
});
