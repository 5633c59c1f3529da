import { say } from '@parlour/messages';
import { loadLanguage } from '@parlour/messages/load';
import { afterEach, expect, test } from 'vitest';
import { FORMATS } from '../formats.ts';
import { oddsOf } from './odds.ts';
import {
  describeChance,
  describeOdds,
  formatExpected,
  fullTicketNote,
  prizeChances,
} from './words.ts';

const sayEach = (sentences) =>
  Object.fromEntries(Object.entries(sentences).map(([key, words]) => [key, say(words)]));

afterEach(() => loadLanguage('en'));

// The figures are C(75, 25) / C(balls, 25).
test.each([
  [24, '24 balls are too few for a full ticket.'],
  [25, 'A full ticket by 25 balls is a 1 in 52.6 quintillion event.'],
  [35, 'A full ticket by 35 balls is a 1 in 286 billion event.'],
  [60, 'A full ticket by 60 balls is a 1 in 1,013 event.'],
  [74, 'A full ticket by 74 balls is a 1 in 1.5 event.'],
  [75, 'With all 75 balls drawn, every ticket is full.'],
])('the chance of a full ticket by %i balls', (balls, note) => {
  expect(say(fullTicketNote(FORMATS.lotto75, balls))).toBe(note);
});

test('the base game knows the chance of each prize', () => {
  expect(sayEach(prizeChances({ format: 'lotto75', balls: 35 }))).toEqual({
    corners: '1 in 23',
    diagonals: '1 in 1,779',
    full: '1 in 286 billion',
  });
});

test("an organiser's question is answered in calls, minutes and ties", () => {
  const question = { format: 'us75', pattern: 'line', tickets: 120, balls: 20, seconds: 10 };
  expect(sayEach(describeOdds(question, oddsOf(question)))).toMatchInlineSnapshot(`
    {
      "chance": "Chance of a win by call 20: 92%.",
      "length": "The first win takes 15.6 calls on average: 2.6 minutes at 10 seconds a call.",
      "range": "Nine games in ten end between call 9 and call 21 (1.5 minutes to 3.5 minutes).",
      "ties": "Chance of a tie: 1 in 5.9.",
    }
  `);
});

test.each([
  ['us75', 74, 'over 99%'],
  ['us75', 75, 'certain'],
  ['speed30', 30, 'certain'],
])('among many %s tickets, a win by ball %i is %s', (format, balls, words) => {
  const question = { format, pattern: 'corners', tickets: 50, balls, seconds: 8 };
  expect(say(describeOdds(question, oddsOf(question)).chance)).toContain(`: ${words}.`);
});

test.each([
  ['uk90', 'full', 14, 'impossible'],
  ['uk90', 'full', 15, 'under 1%'],
  ['speed30', 'corners', 3, 'impossible'],
])('even as an estimate, %s %s by ball %i is %s', (format, pattern, balls, words) => {
  const question = { format, pattern, tickets: 2, balls, seconds: 8 };
  expect(say(describeOdds(question, oddsOf(question)).chance)).toContain(`: ${words}.`);
});

// A Spanish "billón" is a million millions.
test.each([
  ['es', 0.91, '91\u00A0%'],
  ['es', 1 / 5.9, '1 entre 5,9'],
  ['es', 1 / 12_345, '1 entre 12.345'],
  ['es', 1 / 1.001e6, '1 entre 1 millón'],
  ['es', 1 / 286e9, '1 entre 286 mil millones'],
  ['es', 1 / 2.5e12, '1 entre 2,5 billones'],
  ['es', 1 / 52.6e18, '1 entre 52,6 trillones'],
  ['et', 1 / 1.001e6, '1 : 1 miljon'],
  ['et', 1 / 286e9, '1 : 286 miljardit'],
])('in %s, a chance of %d is %s', async (language, probability, words) => {
  await loadLanguage(language);
  expect(say(describeChance(probability))).toBe(words);
});

test('an expected count is as exact as it needs to be', () => {
  const counts = [0, 1e-9, 0.0456, 4.14, 15_087.4].map(formatExpected);
  expect(counts.map(say)).toEqual(['0', 'under 0.01', '0.046', '4.1', '15,087']);
});
