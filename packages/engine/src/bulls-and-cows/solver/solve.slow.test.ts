import { scalarKernel } from '@parlour/kernel/scalar';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  codesOf,
  exhaustiveTotal,
  expectExhaustiveTotal,
  expectExhaustiveTotals,
  fitting,
  groupsOf,
  requestFor,
  solveAndCheck,
} from '../../../tests/reference.ts';
import { unwrap } from '../../result.ts';
import { parseClues } from '../clues.ts';
import { RULE_SETS } from '../rules.ts';
import { score } from '../score.ts';
import { openPlanner, solve } from './solve.ts';

const { classic, pegs } = RULE_SETS;
const custom = (length, symbols, repeats = false) => ({ length, symbols, repeats });

describe('known totals', () => {
  test.each([
    ['classic', classic, {}, 14914],
    ['pegs (Koyama and Lai)', pegs, {}, 5625],
    ['pegs within 5 guesses', pegs, { maxGuesses: 5 }, 5626],
    ['pegs in hard mode', pegs, { hard: true }, 5660],
    ['3 of 10', custom(3, 10), {}, 3575],
    ['4 of 6', custom(4, 6), {}, 1446],
    ['3 of 4 with repeats', custom(3, 4, true), {}, 206],
  ])('%s', async (_, rules, options, total) => {
    expect((await solveAndCheck(rules, options)).total).toBe(total);
  });

  test.each([
    ['knuth', [1, 6, 62, 533, 694], 5801],
    ['first', [1, 4, 25, 108, 305, 602, 196, 49, 6], 7471],
  ])('pegs by %s', async (strategy, distribution, total) => {
    expect(await solveAndCheck(pegs, { strategy })).toMatchObject({ distribution, total });
  });

  test.each([
    [5, 8, 'knuth', '11223', 183775],
    [5, 8, 'parts', '11223', 181834],
    [4, 12, 'knuth', '0123', 133078],
  ])('%i of %i by %s from %s (Magruder)', async (length, symbols, strategy, first, total) => {
    const request = requestFor(custom(length, symbols, true), { strategy, first });
    expect(unwrap(await solve(request)).total).toBe(total);
  });

  test('a position that gains from guessing a 0', async () => {
    const clues = unwrap(parseClues(classic, ['1234=1/1', '5149=0/1', '1947=0/1', '1837=0/2']));
    expect(await solveAndCheck(classic, { clues })).toMatchObject({ secrets: 12, total: 27 });
  });

  test('the scalar kernel finds the same tree', async () => {
    const scalar = await solveAndCheck(pegs, {}, { kernel: scalarKernel });
    expect(scalar).toEqual(await solveAndCheck(pegs));
  });
});

describe('an exhaustive search agrees', () => {
  const small = [
    [1, 2],
    [1, 10],
    [2, 2],
    [1, 11],
    [2, 6],
    [3, 3],
    [4, 4],
    [2, 5, true],
    [3, 3, true],
    [4, 2, true],
    [5, 2, true],
  ];
  test.each(small)('on length %i with %i symbols', (...shape) => expectExhaustiveTotals(...shape));

  test.each([
    ['111', []],
    ['112', []],
    ['123', []],
    ['112', [{ guess: '112', bulls: 1, cows: 1 }]],
  ])('after the first guess %s, with the clues %j', async (first, clues) => {
    const rules = custom(3, 3, true);
    const secrets = fitting(codesOf(rules), clues);
    const rest = groupsOf(secrets, first)
      .filter((group) => group[0] !== first)
      .reduce((sum, group) => sum + exhaustiveTotal(group, codesOf(rules)), 0);
    const { total, tree } = await solveAndCheck(rules, { first, clues });
    expect([tree.guess, total]).toEqual([first, secrets.length + rest]);
    const capped = await solve(requestFor(rules, { first, clues, maxGuesses: 1 }));
    expect(capped.problem.code).toBe('no-strategy');
  });

  test('on random positions', async () => {
    const shapes = [
      custom(3, 7),
      custom(2, 16, true),
      custom(4, 6),
      custom(5, 5),
      custom(3, 6, true),
      custom(4, 4, true),
      custom(5, 3, true),
      custom(7, 2, true),
    ];
    const games = fc.record({
      rules: fc.constantFrom(...shapes),
      picks: fc.array(fc.nat(), { minLength: 12, maxLength: 12 }),
      hard: fc.boolean(),
      maxGuesses: fc.constantFrom(undefined, undefined, 3, 4),
    });
    const property = fc.asyncProperty(games, async ({ rules, picks, hard, maxGuesses }) => {
      const codes = codesOf(rules);
      const [secret, ...guesses] = picks.map((pick) => codes[pick % codes.length]);
      const clues = [];
      while (fitting(codes, clues).length > 16) {
        const guess = guesses.pop();
        fc.pre(guess !== undefined);
        clues.push({ guess, ...score(secret, guess) });
      }
      await expectExhaustiveTotal(rules, { clues, hard, maxGuesses });
    });
    await fc.assert(property, { seed: 3, numRuns: 60 });
  });
});

describe('running', () => {
  test.each([{}, { maxGuesses: 5 }, { hard: true }, { strategy: 'parts' }])(
    'several runners give the same total for %o',
    async (options) => {
      const tasks = [0, 0, 0];
      const runners = tasks.map((_, index) => {
        const planner = openPlanner(requestFor(pegs, options));
        return async (task, receive) => {
          tasks[index]++;
          receive(structuredClone(planner.run(await structuredClone(task))));
        };
      });
      const { total } = await solveAndCheck(pegs, options, { runners });
      expect(total).toBe((await solveAndCheck(pegs, options)).total);
      expect(Math.min(...tasks)).toBeGreaterThan(0);
    },
  );

  test.each([{}, { maxGuesses: 5 }, { strategy: 'knuth' }])(
    'this thread works beside a runner that it polls, for %o',
    async (options) => {
      const planner = openPlanner(requestFor(pegs, options));
      const handIns = { polled: 0, waitedFor: 0 };
      let handIn;
      const runner = (task, receive) =>
        new Promise((resolve) => {
          handIn = (how) => {
            handIn = undefined;
            handIns[how]++;
            resolve(receive(planner.run(task)));
          };
          setTimeout(() => handIn?.('waitedFor'));
        });
      const how = { runners: [runner], poll: () => handIn?.('polled') };
      const { total } = await solveAndCheck(pegs, options, how);
      expect(total).toBe((await solveAndCheck(pegs, options)).total);
      expect(handIns.polled).toBeGreaterThan(0);
    },
  );

  test("a runner's failure ends the search", async () => {
    const runners = [() => Promise.reject(new Error('out of memory'))];
    await expect(solve(requestFor(pegs), { runners })).rejects.toThrow('out of memory');
  });

  test.each(['optimal', 'knuth'])('the progress of %s rises to 1', async (strategy) => {
    const reports = [];
    await solve(requestFor(pegs, { strategy }), { onProgress: (done) => reports.push(done) });
    expect(reports.length).toBeGreaterThan(10);
    expect(reports).toEqual(reports.toSorted((a, b) => a - b));
    expect(reports.at(-1)).toBeCloseTo(1);
  });

  test('a throw from the listener cancels a search that would take hours', async () => {
    let reports = 0;
    const onProgress = () => {
      if (++reports >= 5) throw new Error('cancelled');
    };
    await expect(solve(requestFor(custom(5, 6, true)), { onProgress })).rejects.toThrow(
      'cancelled',
    );
    expect(reports).toBe(5);
  });

  test.each([
    [{ maxGuesses: 4 }, 'No strategy finds every secret within 4 guesses.'],
    [
      { maxGuesses: 5, strategy: 'first' },
      'The strategy "first" needs up to 9 guesses; the cap is 5.',
    ],
    [
      { clues: [{ guess: '1111', bulls: 0, cows: 1 }] },
      'No secret fits all of these clues; check clue 1.',
    ],
  ])('%o is a plain no', async (options, message) => {
    expect((await solve(requestFor(pegs, options))).problem.message).toBe(message);
  });
});
