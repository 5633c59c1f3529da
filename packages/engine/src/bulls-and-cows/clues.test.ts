import { expect, test } from 'vitest';
import { formatClue, parseClue, parseClueLine, parseClues } from './clues.ts';
import { RULE_SETS } from './rules.ts';

const { classic } = RULE_SETS;

test.each([
  '1234=1/2',
  ' 1234 = 1 / 2 ',
  '1234=1,2',
  '1234=1 2',
  '1234:1/2',
  '1234=1B2C',
  '1234: 1b 2c',
  '1234=1A2B',
  '1234=1S2B',
  '1234=1b2w',
  '1234=1s 2b',
  '1234=+1-2',
  '1234: +1 −2',
  '１２３４：１Ａ２Ｂ',
])('%j is a clue', (text) => {
  expect(formatClue(parseClue(classic, text).value)).toBe('1234=1/2');
});

test.each([
  ['1234', 'Clue 2: "1234" is not a clue; write GUESS=BULLS/COWS.'],
  ['1234=12', 'Clue 2: "12" is not a reply; write one like 1/2.'],
  ['1234=2B', 'Clue 2: "2B" is not a reply; write one like 1/2.'],
  ['1234=1B2B', 'Clue 2: "1B2B" is not a reply; write one like 1/2.'],
  ['1234=2B1S', 'Clue 2: "2B1S" is not a reply; write one like 1/2.'],
  ['1234=-2+1', 'Clue 2: "-2+1" is not a reply; write one like 1/2.'],
  ['1224=0/0', 'Clue 2: 2 is repeated; each digit must be different.'],
  [
    '1234=3/1',
    'Clue 2: 3 bulls, 1 cow is impossible: the last digit would have no other place to go.',
  ],
  ['1234=2/3', 'Clue 2: 2 bulls, 3 cows is impossible: a guess has only 4 digits.'],
])('%j is refused', (text, message) => {
  expect(parseClues(classic, ['5678=0/0', text]).problem.message).toBe(message);
});

test('a line may mix the ways of writing a clue', () => {
  const { value } = parseClueLine(classic, '1234:1B 2C, 5678=0A1B 1357 = 1,1;2468:0/2,');
  expect(value.map(formatClue)).toEqual(['1234=1/2', '5678=0/1', '1357=1/1', '2468=0/2']);
});
