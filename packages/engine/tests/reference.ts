// Slow, plain versions of what the solver does. They share nothing with it but `score`.
import { expect } from 'vitest';
import { score } from '../src/bulls-and-cows/score.ts';
import { solve } from '../src/bulls-and-cows/solver/solve.ts';
import { unwrap } from '../src/result.ts';

export function codesOf({ length, symbols, repeats }) {
  const digits = [...(symbols >= 10 ? '0123456789ABCDEF' : '123456789').slice(0, symbols)];
  let codes = [''];
  for (let place = 0; place < length; place++) {
    codes = codes.flatMap((code) => digits.map((digit) => code + digit));
  }
  return codes.filter((code) => repeats || new Set(code).size === length);
}

export function replyTo(secret, guess) {
  const { bulls, cows } = score(secret, guess);
  return `${bulls}/${cows}`;
}

export function fitting(secrets, clues) {
  return secrets.filter((secret) =>
    clues.every(({ guess, bulls, cows }) => replyTo(secret, guess) === `${bulls}/${cows}`),
  );
}

export function groupsOf(secrets, guess) {
  const groups = new Map();
  for (const secret of secrets) {
    const { bulls, cows } = score(secret, guess);
    const reply = 100 * bulls + cows;
    if (groups.has(reply)) groups.get(reply).push(secret);
    else groups.set(reply, [secret]);
  }
  return [...groups.values()];
}

/** The least total, by trying every guess at every turn. Hard mode has no list of `guesses`. */
export function exhaustiveTotal(secrets, guesses, guessesLeft = Infinity, known = new Map()) {
  if (guessesLeft === 0) return Infinity;
  if (secrets.length === 1) return 1;
  if (guessesLeft === 1) return Infinity;
  const key = `${guessesLeft} ${secrets}`;
  if (!known.has(key)) {
    const totals = (guesses ?? secrets).map((guess) => {
      const groups = groupsOf(secrets, guess);
      if (groups.length === 1) return Infinity;
      return groups
        .filter((group) => group[0] !== guess)
        .reduce(
          (total, group) => total + exhaustiveTotal(group, guesses, guessesLeft - 1, known),
          secrets.length,
        );
    });
    known.set(key, Math.min(...totals));
  }
  return known.get(key);
}

/** The solver must find the exhaustive search's total, or no strategy where that finds none. */
export async function expectExhaustiveTotal(rules, options) {
  const codes = codesOf(rules);
  const { hard, clues = [], maxGuesses } = options;
  const total = exhaustiveTotal(fitting(codes, clues), hard ? undefined : codes, maxGuesses);
  if (total < Infinity) {
    expect((await solveAndCheck(rules, options)).total).toBe(total);
  } else {
    expect((await solve(requestFor(rules, options))).problem.code).toBe('no-strategy');
  }
}

/** The same for a whole game, in either mode and under each limit. */
export async function expectExhaustiveTotals(length, symbols, repeats = false) {
  for (const hard of [false, true]) {
    for (const maxGuesses of [undefined, 1, 2, 3, 4, 5]) {
      await expectExhaustiveTotal({ length, symbols, repeats }, { hard, maxGuesses });
    }
  }
}

/** Plays a tree against every secret and recounts it. */
function expectSound(solution, { rules, clues, hard, maxGuesses = Infinity }) {
  const secrets = fitting(codesOf(rules), clues);
  const distribution = [];
  const faults = [];
  for (const secret of secrets) {
    const made = [...clues];
    let node = solution.tree;
    for (; ; node = node.next[replyTo(secret, node.guess)]) {
      if (hard && fitting([node.guess], made).length === 0) faults.push(node.guess);
      made.push({ guess: node.guess, ...score(secret, node.guess) });
      if (node.guess === secret) break;
    }
    const turn = made.length - clues.length - 1;
    distribution[turn] = (distribution[turn] ?? 0) + 1;
  }
  const recount = Array.from(distribution, (count) => count ?? 0);
  expect(faults).toEqual([]);
  expect(solution.distribution).toEqual(recount);
  expect(solution.total).toBe(recount.reduce((sum, count, turn) => sum + count * (turn + 1), 0));
  expect(solution.secrets).toBe(secrets.length);
  expect(solution.worst).toBe(recount.length);
  expect(solution.worst).toBeLessThanOrEqual(maxGuesses);
}

export function requestFor(rules, options = {}) {
  return { rules, strategy: 'optimal', hard: false, clues: [], ...options };
}

/** A solution that has been played against every secret. */
export async function solveAndCheck(rules, options = {}, how = {}) {
  const request = requestFor(rules, options);
  const solution = unwrap(await solve(request, how));
  expectSound(solution, request);
  return solution;
}
