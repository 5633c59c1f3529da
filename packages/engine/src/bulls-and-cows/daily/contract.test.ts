import { test } from 'vitest';
import { recordsOf } from '../../../tests/records.ts';
import { bullsMove, roundTwins } from '../../../tests/bulls-contract.ts';
import { testContract } from '../../contract.ts';
import { dailyGame } from './game.ts';

testContract(test, {
  game: dailyGame,
  configs: [{ date: '2026-12-01' }, { date: '2027-03-28', hard: true, late: true }],
  moves: bullsMove('hint'),
  twins: roundTwins,
  records: recordsOf(dailyGame, import.meta.url),
  recordedView: { status: 'given-up', hard: true, assisted: true, clues: [{ guess: '1234' }] },
});
