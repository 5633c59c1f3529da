import { bullsMove, roundTwins } from '../../tests/bulls-contract.ts';
import { describeContract } from '../../tests/contract.ts';
import { bullsGame } from './game.ts';

describeContract({
  game: bullsGame,
  configs: [
    {},
    { rules: 'moo', hard: true },
    { rules: 'pegs' },
    { secret: '2381', given: '1234=0/3' },
    { challenge: 'aatkc9eahj' },
    { symbols: '4' },
    { symbols: '5', devious: true },
  ],
  move: bullsMove('coach on', 'hint', 'reply 0/3', 'reply 0/4'),
  twins: roundTwins,
  fixtures: new URL('fixtures/', import.meta.url),
  fixtureView: {
    status: 'given-up',
    secret: '6842',
    notes: { 1: 'ruled-out', 4: 'certain' },
    clues: [
      { guess: '1234', bulls: 0, cows: 2 },
      { guess: '6824', bulls: 2, cows: 2 },
    ],
  },
});
