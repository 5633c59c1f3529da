import { expect, test } from 'vitest';
import { unwrap } from '../../result.ts';
import { parseClues } from '../clues.ts';
import { RULE_SETS } from '../rules.ts';
import { Coach } from './coach.ts';
import { coachLines } from './steps.ts';
import { clearRows, removeRow, undoChange, writeRow } from './worksheet.ts';

const rules = RULE_SETS.classic;
const [a, b, c] = unwrap(parseClues(rules, ['1234=0/4', '2143=1/0', '5678=0/0']));
const consult = (clues) => unwrap(new Coach().consult({ rules, hard: false, clues }));

test('every change can be undone, back past the rows that it was opened with', () => {
  const added = unwrap(writeRow({ clues: [a] }, b));
  let sheet = clearRows(removeRow(unwrap(writeRow(added, c, 0)), 1));
  const seen = Array.from({ length: 5 }, () => (sheet = undoChange(sheet)).clues);
  expect(seen).toEqual([[c], [c, b], [a, b], [a], []]);
});

test('a contradiction points to the rows that could be wrong, with the replies that would fit', () => {
  expect(consult([a, b, c])).toMatchObject({
    fits: false,
    message: 'No secret fits all of these clues; check clue 2.',
    suspects: [
      {
        clue: 2,
        mends: [
          { bulls: 0, cows: 4 },
          { bulls: 2, cows: 2 },
          { bulls: 4, cows: 0 },
        ],
      },
    ],
  });
});

test('the coach tells no more than it was asked', () => {
  const lines = ['count', 'deduction', 'best-guess'].map((step) => coachLines(step, consult([c])));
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
