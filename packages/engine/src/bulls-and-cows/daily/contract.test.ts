import { bullsMove, roundTwins } from '../../../tests/bulls-contract.ts';
import { describeContract } from '../../../tests/contract.ts';
import { dailyGame } from './game.ts';

describeContract({
  game: dailyGame,
  configs: [{ date: '2026-12-01' }, { date: '2027-03-28', hard: true, late: true }],
  move: bullsMove('hint'),
  twins: roundTwins,
  fixtures: new URL('fixtures/', import.meta.url),
  fixtureView: { status: 'given-up', hard: true, assisted: true, clues: [{ guess: '1234' }] },
});
