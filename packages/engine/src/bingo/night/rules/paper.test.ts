import { describe, expect, test } from 'vitest';
import { calls, finishOrder, refusal, view } from '../../../../tests/night.ts';
import { nightGame } from '../game.ts';
import { judgeClaim } from '../judging/judge.ts';
import { formatSerials } from '../../tickets/serials.ts';

const HALL = { format: 'us75', pattern: 'line', cards: 50, series: 'XY81CVHE' };
const soldAfter = (...moves) => formatSerials(view(HALL, ...moves).paperCards);

describe('sales', () => {
  test('add up, and are taken back by a move of their own', () => {
    expect(soldAfter('sell 1-10', 'sell 15')).toBe('1-10, 15');
    expect(soldAfter('sell 1-10', 'sell 15', 'unsell 4-5, 15')).toBe('1-3, 6-10');
    expect(soldAfter('unsell 7')).toBe('1-6, 8-50');
    expect(soldAfter('sell all', 'sell 3')).toBe('1-50');
    expect(soldAfter('sell 3', 'unsell 3')).toBe('');
  });

  test('are never wiped by a slip', () => {
    expect(refusal(HALL, 'sell 1-10', 'sell')).toMatch(/^Give the serials that are sold/);
    expect(refusal(HALL, 'sell 1-10', 'unsell')).toBe('Give at least one serial.');
    expect(refusal(HALL, 'sell 1-10', 'unsell 9-12')).toBe('Card 11 is not sold.');
    expect(refusal(HALL, ...calls(75), 'claim 4', 'unsell 4')).toMatch(/withdraw that win first/);
    expect(refusal(HALL, ...calls(75), 'claim 4', 'sell 7')).toMatch(/^Card 4 has won/);
  });
});

describe('a series code in the wrong case', () => {
  const [paper] = finishOrder({ ...HALL, series: 'xy81cvhe' }, 50);

  test('is corrected before the first ball, with a new commitment', () => {
    expect(view(HALL, 'series xy81cvhe')).toEqual(view({ ...HALL, series: 'xy81cvhe' }));
  });

  test('is corrected when a true claim is refused, and the balls stay', () => {
    const [before, after] = [[], ['series xy81cvhe']].map((fix) =>
      view(HALL, ...calls(paper.wonAt), ...fix),
    );
    expect([before, after].map((hall) => judgeClaim(hall, paper.serial).won)).toEqual([
      false,
      true,
    ]);
    expect(after).toMatchObject({ called: before.called, commitment: before.commitment });
  });

  test("changes no winner's card, nor a phone's in mid-game", () => {
    expect(refusal(HALL, ...calls(75), 'claim 4', 'series x')).toMatch(/withdraw that win first/);
    expect(refusal(HALL, [1, 'join Ann'], 'call', 'series x')).toMatch(/guests' phones/);
    expect(view(HALL, [1, 'join Ann'], 'call', 'end', 'series x').series).toBe('x');
  });
});

describe('a programme', () => {
  const parse = (settings) => nightGame.parseConfig(settings);

  test('takes a reward with a comma in quotes, and says so', () => {
    expect(parse({ games: ['us75: line = Wine, cheese'] }).problem.message).toBe(
      '"cheese" follows a comma, but is no pattern. If it is part of the reward, write = "Wine, cheese" with the quotes.',
    );
    expect(
      parse({ games: ['us75: line = "Wine, cheese", full = €1,50'] }).value.games[0].prizes,
    ).toEqual([
      { pattern: 'line', reward: 'Wine, cheese' },
      { pattern: 'full', reward: '€1,50' },
    ]);
  });

  test.each([
    [{ lastball: true }, '"lastball" is not a setting'],
    [{ games: [{ fromat: 'uk90' }] }, '"fromat" is not a setting'],
    [{ prizes: [{ pattern: 'full', rewrad: 'Cake' }] }, '"rewrad" is not a setting'],
    [{ format: 'uk90', games: ['us75'] }, 'not both'],
    [{ prizes: ['full'], pattern: 'corners' }, 'not both'],
  ])('%j is refused, since part of it would be ignored', (settings, cause) => {
    expect(parse(settings).problem.message).toContain(cause);
  });
});
