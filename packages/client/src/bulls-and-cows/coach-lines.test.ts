import { unwrap } from '@parlour/engine';
import { Coach } from '@parlour/engine/solver';
import { expect, test } from 'vitest';
import { coachLines } from './coach-lines.ts';

const advice = unwrap(new Coach().consult({ rules: 'classic', hard: false, clues: ['5678=0/0'] }));

test('the coach tells no more than it was asked', () => {
  const lines = ['count', 'deduction', 'best-guess'].map((step) => coachLines(step, advice));
  expect(lines.map(Object.keys)).toEqual([
    ['count'],
    ['count', 'deduction'],
    ['count', 'deduction', 'bestGuess'],
  ]);
  expect(lines[1]).toEqual({
    count: '120 secrets remain.',
    deduction: '5, 6, 7 and 8 cannot be in the secret.',
  });
});
