import { expect, test } from 'vitest';
import { unwrap } from '../../result.ts';
import { parseClues } from '../clues.ts';
import { RULE_SETS } from '../rules.ts';
import { Coach } from './coach.ts';

const rules = RULE_SETS.classic;
const [a, b, c] = unwrap(parseClues(rules, ['1234=0/4', '2143=1/0', '5678=0/0']));
const consult = (clues) => unwrap(new Coach().consult({ rules, hard: false, clues }));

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
