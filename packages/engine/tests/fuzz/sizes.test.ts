// Inputs so long or so deep that a backtracking pattern, a quadratic loop or a recursion shows as a
// time-out or an overflow.
import { expect, test } from 'vitest';
import HISTORY from '../../fixtures/history.v1.json';
import NIGHT from '../../fixtures/night-file.v1.json';
import TICKET from '../../fixtures/ticket.json';
import { parseDrawn } from '../../src/bingo/draw.ts';
import { checkTickets } from '../../src/bingo/files/check.ts';
import { FORMATS } from '../../src/bingo/formats.ts';
import { auditNight } from '../../src/bingo/night/audit.ts';
import { parseGamePlan } from '../../src/bingo/night/config.ts';
import { parseSerials } from '../../src/bingo/night/serials.ts';
import { parsePattern } from '../../src/bingo/parse-pattern.ts';
import { openChallenge } from '../../src/bulls-and-cows/challenge.ts';
import { parseClueLine } from '../../src/bulls-and-cows/clues.ts';
import { parseGuess } from '../../src/bulls-and-cows/code.ts';
import { RULE_SETS } from '../../src/bulls-and-cows/rules.ts';
import { importHistory } from '../../src/bulls-and-cows/stats/transfer.ts';
import { parseName, parseWholeNumber } from '../../src/input.ts';
import { memoryStore } from '../../src/store.ts';
import { expectSentence, valueOf } from './tools.ts';

const LONG = 500_000;
const UNITS = ['1', ' ', ',', ', ', '1 ', ',000', '=1', '.', '-', '"', '[', 'x|', 'a', '1=1/1 '];
const DEEP = '['.repeat(20_000) + ']'.repeat(20_000);

test.each([
  ['a guess', LONG, (text) => parseGuess(RULE_SETS.classic, text)],
  ['clues', LONG, (text) => parseClueLine(RULE_SETS.classic, text)],
  ['a challenge', LONG, openChallenge],
  ['a number', LONG, (text) => parseWholeNumber(text, 'The count', 1, 100)],
  ['a name', LONG, (text) => parseName(`${text}\0`)],
  ['a draw', LONG, (text) => parseDrawn(FORMATS.us75, text)],
  ['serials', 59_990, parseSerials],
  ['a pattern', 3980, (text) => parsePattern(FORMATS.us75, `${text} turned anywhere`)],
  ['a game', LONG, (text) => parseGamePlan(`us75:${text}`)],
  ['a line of tickets', 1990, (text) => checkTickets(`${text}\n`.repeat(5))],
  ['JSON tickets', LONG, (text) => checkTickets(`[[${text}`)],
])('a long run of anything is refused as %s', (_, length, parse) => {
  for (const unit of UNITS) {
    expectSentence(parse(`1${unit.repeat(length / unit.length)}?`).problem.message);
  }
});

test('the widest ranges cost no more than narrow ones', () => {
  expect(parseSerials('1-10000 '.repeat(7000)).value).toEqual([[1, 10_000]]);
  expect(parseSerials(`1-${'9'.repeat(400)}`).problem.code).toBe('out-of-range');
});

test('an endless game is refused before it is replayed', async () => {
  const moves = Array(300_000).fill({ by: 0, text: 'guess 1234' });
  const text = JSON.stringify({ ...HISTORY, records: [{ ...HISTORY.records[0], moves }] });
  expect((await importHistory(memoryStore(), text)).problem.message).toBe(
    'Nothing was imported, because of game 1. It has over 10,000 moves.',
  );
});

/** The text of some JSON with each of its first few values in turn nested very deep. */
function deepened(json) {
  const text = JSON.stringify(json);
  const values = [...text.matchAll(/("\w+":\[*)("[^"]*"|\w+)/g)];
  const firsts = values.filter(([, key], at) => values.findIndex((v) => v[1] === key) === at);
  return firsts.map(
    ({ 0: whole, 1: key, index }) =>
      text.slice(0, index) + key + DEEP + text.slice(index + whole.length),
  );
}

test('deep JSON is refused or ignored, wherever it stands', async () => {
  const tickets = { format: 'lotto75', pattern: 'line', drawn: [1], serial: 7, rows: TICKET };
  for (const text of [DEEP, ...deepened(tickets)]) valueOf(checkTickets(text));
  for (const text of [DEEP, ...deepened(NIGHT)]) valueOf(auditNight(text));
  for (const text of [DEEP, ...deepened(HISTORY)])
    valueOf(await importHistory(memoryStore(), text));
});
