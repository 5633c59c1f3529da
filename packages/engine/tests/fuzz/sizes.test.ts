// Inputs so long or so deep that a backtracking pattern, a quadratic loop or a recursion shows as a
// time-out or an overflow.
import { expect, test } from 'vitest';
import HISTORY from '../../fixtures/history.v1.json';
import NIGHT from '../../fixtures/night-file.v1.json';
import TICKET from '../../fixtures/ticket.json';
import { unpackDeck } from '../../src/bingo/decks/link.ts';
import { readList } from '../../src/bingo/decks/list/read.ts';
import { parseDrawn } from '../../src/bingo/draw.ts';
import { checkTickets } from '../../src/bingo/files/check.ts';
import { FORMATS } from '../../src/bingo/formats.ts';
import { auditNight } from '../../src/bingo/night/fairness/audit.ts';
import { parseGamePlan } from '../../src/bingo/night/plan.ts';
import { parseSerials } from '../../src/bingo/tickets/serials.ts';
import { parsePattern } from '../../src/bingo/patterns/parse.ts';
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
  ["a deck's list", 50_000, (text) => readList(`${text}\0`)],
  ["a deck's link", 59_000, (text) => unpackDeck(`1.${text}`)],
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
  const moves = Array(100_000).fill({ by: 0, text: 'guess 1234' });
  const text = JSON.stringify({ ...HISTORY, records: [{ ...HISTORY.records[0], moves }] });
  expect((await importHistory(memoryStore(), text)).problem.message).toBe(
    'Nothing was imported, because of game 1. It has over 10,000 moves.',
  );
});

test('a long way to write something small gives that thing', () => {
  const gap = ' '.repeat(LONG);
  const { classic } = RULE_SETS;
  expect(parseGuess(classic, `12${gap}34`).value).toBe('1234');
  expect(parseClueLine(classic, `1234=${gap}1/2`).value).toEqual([
    { guess: '1234', bulls: 1, cows: 2 },
  ]);
  expect(parseWholeNumber(`${'0'.repeat(LONG)}42${gap}`, 'The count', 1, 100).value).toBe(42);
  expect(parseName(`Ann${gap}Lee`).value).toBe('Ann Lee');
  expect(parseDrawn(FORMATS.us75, `7${gap}52`).value).toEqual([7, 52]);
});

/** The text of some JSON with the first value of each key in turn nested very deep, by that key. */
function deepened(json) {
  const text = JSON.stringify(json);
  const values = [...text.matchAll(/("(\w+)":\[*)("[^"]*"|\w+)/g)];
  const firsts = values.filter(([, head], at) => values.findIndex((v) => v[1] === head) === at);
  return firsts.map(({ 0: whole, 1: head, 2: key, index }) => [
    key,
    text.slice(0, index) + head + DEEP + text.slice(index + whole.length),
  ]);
}

/** What `read` makes of each deepened text that it does not refuse, by key. */
async function accepted(json, read) {
  const values = [];
  for (const [key, text] of [['all', DEEP], ...deepened(json)]) {
    const value = valueOf(await read(text));
    if (value !== undefined) values.push([key, value]);
  }
  return values;
}

test('deep JSON makes a ticket invalid, or leaves its verdict as it was', async () => {
  const tickets = { format: 'lotto75', pattern: 'line', drawn: [1], serial: 7, rows: TICKET };
  const [intact] = checkTickets(JSON.stringify(tickets)).value.tickets;
  expect(intact.card.ok).toBe(true);
  for (const [key, file] of await accepted(tickets, checkTickets)) {
    const verdicts = file.tickets.map(({ card }) => valueOf(card));
    expect(verdicts, key).toHaveLength(1);
    expect(key === 'rows' ? [undefined] : [undefined, intact.card.value], key).toContainEqual(
      verdicts[0],
    );
  }
});

test('deep JSON fails an audit, or leaves all that it found as it was', async () => {
  const intact = auditNight(JSON.stringify(NIGHT)).value;
  expect(intact.sound).toBe(true);
  for (const [key, audit] of await accepted(NIGHT, auditNight)) {
    if (audit.sound) expect(audit, key).toEqual(intact);
    else [...audit.faults, ...audit.games.flatMap(({ faults }) => faults)].forEach(expectSentence);
  }
});

test('deep JSON is never imported', async () => {
  const stored = async (text) => {
    const entries = new Map();
    const result = await importHistory(memoryStore(entries), text);
    if (!result.ok) expect(entries.size).toBe(0);
    return result.ok ? { ok: true, value: entries } : result;
  };
  expect((await stored(JSON.stringify(HISTORY))).value.size).toBe(HISTORY.records.length);
  expect(await accepted(HISTORY, stored)).toEqual([]);
});
