import { describe, expect, test } from 'vitest';
import { unwrap } from '../../result.ts';
import { finish } from '../../steps.ts';
import { oddsOf } from './odds.ts';
import { parseQuestion } from './question.ts';
import { parseSimulation, simulationSteps } from './simulate.ts';

const odds = (format, pattern, tickets = 1, balls = undefined) =>
  oddsOf(unwrap(parseQuestion({ format, pattern, tickets, balls })));

describe('known answers', () => {
  test.each([
    ['corners', '5236/121545'],
    ['diagonals', '830676/1477595555'],
    ['full', '77/22057584991011'],
  ])('lotto75 %s by 35 balls is %s', (pattern, fraction) => {
    expect(odds('lotto75', pattern, 1, 35)).toMatchObject({ fraction, exact: true });
  });

  const onCall = ({ curve }, call) => curve[call] - curve[call - 1];
  test.each([
    [
      'corners among 100, where independence would give 0.988',
      () => odds('lotto75', 'corners', 100, 35).probability,
      0.911639,
      6,
    ],
    ['a line by 20 (Durango Bill)', () => odds('us75', 'line', 1, 20).probability, 0.022874, 6],
    ['a line on call 18 (Wizard of Odds)', () => onCall(odds('us75', 'line'), 18), 0.00330168, 8],
    [
      'hardway on call 18 (Wizard of Odds)',
      () => onCall(odds('us75', 'hardway'), 18),
      0.00109972,
      8,
    ],
    ['the calls for a line', () => odds('us75', 'line').meanCalls, 41.368574, 6],
    ['the calls for a line among 120', () => odds('us75', 'line', 120).meanCalls, 15.59991, 6],
    [
      'a 90-ball line by 50 (bingoclubs.co.uk)',
      () => odds('uk90', 'line', 1, 50).probability,
      0.139289864,
      9,
    ],
    ['the calls for a 90-ball full house', () => odds('uk90', 'full').meanCalls, 85.3125, 9],
    ['the calls for an early five', () => odds('tambola', 'early-five').meanCalls, 28.4375, 9],
    ['the calls for 90-ball corners', () => odds('uk90', 'corners').meanCalls, 72.8, 9],
    ['the calls for an ambo', () => odds('tombola', 'ambo').meanCalls, 17, 9],
    ['a terno by 30', () => odds('tombola', 'terno', 1, 30).probability, 0.509280277, 9],
  ])('%s', (_, figure, expected, digits) => {
    expect(figure()).toBeCloseTo(expected, digits);
  });
});

test('a tiny chance keeps its digits among many tickets', () => {
  const one = odds('lotto75', 'full', 1, 30).probability;
  expect(odds('lotto75', 'full', 1000, 30).probability / one).toBeCloseTo(1000, 3);
});

test('two different speed30 tickets win twice as often as one on the first possible call', () => {
  expect(
    odds('speed30', 'full', 2, 9).probability / odds('speed30', 'full', 1, 9).probability,
  ).toBeCloseTo(2, 9);
});

test.each([2, 7, 100])('%i tickets tie on the centre as counting says', (tickets) => {
  // One wins alone if the centre of every other is among the column's balls that come after its own.
  const alone = Array.from({ length: 15 }, (_, later) => (later / 15) ** (tickets - 1) / 15);
  const tieRate = 1 - tickets * alone.reduce((a, b) => a + b);
  expect(odds('lotto75', 'centre', tickets).tieRate).toBeCloseTo(tieRate, 10);
});

test('two full speed30 tickets tie when the last of their numbers is one that they share', () => {
  // Of a column's 120 sets, so many share 0, 1, 2 or 3 numbers with a given one.
  const sharing = [35, 63, 21, 1];
  const pairs = sharing.flatMap((a, i) =>
    sharing.flatMap((b, j) => sharing.map((c, k) => ({ sets: a * b * c, shared: i + j + k }))),
  );
  const ties = pairs
    .filter(({ shared }) => shared < 9)
    .reduce((sum, { sets, shared }) => sum + (sets * shared) / (18 - shared) / (120 ** 3 - 1), 0);
  expect(odds('speed30', 'full', 2).tieRate).toBeCloseTo(ties, 12);
});

test.each([2, 200, 10_000])('the stated error holds among %i speed30 tickets', (tickets) => {
  // Drawn as a grid, the full house is estimated like any other pattern.
  const exact = odds('speed30', 'full', tickets);
  const { curve, meanCalls, tieRate, error } = odds('speed30', 'XXX/XXX/XXX', tickets);
  const gap = Math.max(...curve.map((chance, call) => Math.abs(chance - exact.curve[call])));
  expect(gap).toBeLessThan(error.probability);
  expect(gap).toBeGreaterThan(error.probability / 20);
  expect(Math.abs(meanCalls - exact.meanCalls)).toBeLessThan(error.meanCalls);
  expect(Math.abs(tieRate - exact.tieRate)).toBeLessThan(error.tieRate);
});

test.each([
  ['us75', 'line', 1, 100_000],
  ['uk90', 'two-lines', 1, 100_000],
  ['tambola', 'corners', 1, 20_000],
  ['tombola', 'terno', 1, 20_000],
  ['lotto75', 'corners', 100, 4000],
  ['us75', 'two-lines', 30, 4000],
  ['us75', 'X.X/.X. turned anywhere', 5, 8000],
  ['shutter80', 'line', 50, 4000],
  ['speed30', 'full', 200, 2000],
  ['speed30', 'line', 3, 20_000],
])('simulating %s %s among %i agrees with the odds', (format, pattern, tickets, games) => {
  const { meanCalls, tieRate } = odds(format, pattern, tickets);
  const played = finish(
    simulationSteps(unwrap(parseSimulation({ format, pattern, tickets, games })), 'test'),
  );
  expect(Math.abs(played.meanCalls - meanCalls)).toBeLessThan(3.5 * played.standardError);
  expect(played.standardError).toBeLessThan(0.15);
  expect(Math.abs(played.tieRate - tieRate)).toBeLessThanOrEqual(
    3.5 * Math.sqrt((tieRate * (1 - tieRate)) / games),
  );
});

describe('house rules', () => {
  const under = (question) => oddsOf(unwrap(parseQuestion(question)));

  test.each([
    // The last of k numbers among n comes on call k(n + 1) / (k + 1), on average.
    ['lotto75', 'corners', (4 * 31) / 5],
    ['lotto75', 'centre', 8],
    ['us75', 'diagonals', (8 * 61) / 9],
    ['us75', 'line', 41.368574],
    ['tambola', 'corners', 72.8],
  ])('with columns skipped, one %s ticket has its %s on call %d', (format, pattern, calls) => {
    const { meanCalls, curve } = under({ format, pattern, skipColumns: true, balls: 75 });
    expect(meanCalls).toBeCloseTo(calls, 6);
    expect(curve.at(-1)).toBe(1);
  });

  test('two cards have their centres at the later of two calls among 15', () => {
    const { curve, tieRate } = under({ pattern: 'centre', skipColumns: true, twoCards: true });
    expect(curve[6]).toBeCloseTo((6 / 15) ** 2, 12);
    expect(tieRate).toBeCloseTo(0, 12);
  });

  test.each([
    { format: 'us75', pattern: 'corners', tickets: 40, skipColumns: true },
    { format: 'us75', pattern: 'diagonals', tickets: 1, skipColumns: true },
    { format: 'shutter80', pattern: 'line', tickets: 30, twoCards: true },
    { format: 'speed30', pattern: 'full', tickets: 11, twoCards: true, cardsEach: 4 },
    { format: 'speed30', pattern: 'line', tickets: 3, twoCards: true, cardsEach: 6 },
    { pattern: 'corners', tickets: 20, skipColumns: true, twoCards: true, cardsEach: 3 },
  ])('simulating %j agrees with the odds', (question) => {
    const games = 6000;
    const { meanCalls, tieRate } = under(question);
    const played = finish(simulationSteps(unwrap(parseSimulation({ ...question, games })), 'test'));
    expect(Math.abs(played.meanCalls - meanCalls)).toBeLessThan(3.5 * played.standardError);
    expect(Math.abs(played.tieRate - tieRate)).toBeLessThan(0.02);
  });

  test('two cards of a strip are full when the last of their 30 numbers comes', () => {
    const { meanCalls, error } = under({ format: 'tombola', pattern: 'full', twoCards: true });
    expect(Math.abs(meanCalls - (30 * 91) / 31)).toBeLessThan(2 * error.meanCalls);
  });

  test.each([
    [{ cardsEach: 3 }, /only for a prize that needs two cards/],
    [{ twoCards: true, tickets: 1 }, /at least two in play/],
    [{ twoCards: true, cardsEach: 1 }, /from 2 to 100/],
  ])('%j is refused', (question, message) => {
    expect(parseQuestion(question).problem.message).toMatch(message);
  });
});

test('a strip is an estimate with its error, and its tickets never tie', () => {
  const { exact, error, tieRate, meanCalls, curve } = odds('uk90', 'full', 6);
  expect({ exact, tieRate, by85: curve[85] }).toEqual({ exact: false, tieRate: 0, by85: 1 });
  // Some ticket is full once the balls still in the drum miss it: inclusion–exclusion over the six.
  const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
  const noneFull = (left) =>
    [0, 1, 2, 3, 4, 5].reduce(
      (sum, full) =>
        sum +
        (-1) ** full * choose(6, full) * (90 - 15 * full < left ? 0 : choose(90 - 15 * full, left)),
      0,
    ) / choose(90, left);
  const truth = Array.from({ length: 90 }, (_, index) => noneFull(index + 1)).reduce(
    (a, b) => a + b,
  );
  expect(Math.abs(meanCalls - truth)).toBeLessThan(2 * error.meanCalls);
  expect(error.meanCalls).toBeLessThan(0.1);
});

test.each([
  [parseQuestion, { format: 'uk90', tickets: 10_001 }, /from 1 to 10,000/],
  [parseSimulation, { games: 1e9, tickets: 11 }, /10,000,000,000 at most/],
])('work past the limits is refused', (parse, input, message) => {
  expect(parse(input).problem.message).toMatch(message);
});
