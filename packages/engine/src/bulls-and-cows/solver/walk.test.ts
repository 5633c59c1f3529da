import { expect, test } from 'vitest';
import { unwrap } from '../../result.ts';
import { listCandidates } from '../candidates.ts';
import { RULE_SETS } from '../rules.ts';
import { solvePacked } from './solve.ts';
import { trace, walk } from './walk.ts';

async function solved(rules, strategy, clues = []) {
  const request = { rules, strategy, clues, hard: false };
  return { request, ...unwrap(await solvePacked(request)), secrets: listCandidates(rules, clues) };
}

test('the first stop splits the secrets by reply', async () => {
  const { tree } = await solved(RULE_SETS.classic, 'first');
  const { guess, branches } = walk(tree, []);
  expect(guess).toBe('1234');
  expect(branches.map(({ secrets }) => secrets)).toEqual([
    120, 720, 840, 220, 9, 240, 480, 180, 8, 120, 60, 6, 20, 1,
  ]);
  expect(branches[0]).toEqual({ reply: { bulls: 0, cows: 0 }, secrets: 120, next: '5678' });
  expect(branches.at(-1)).toEqual({ reply: { bulls: 4, cows: 0 }, secrets: 1, next: undefined });
});

test('walking each branch reaches its guess and its secrets', async () => {
  const { tree } = await solved(RULE_SETS.pegs, 'knuth');
  for (const branch of walk(tree, []).branches.slice(0, -1)) {
    const stop = walk(tree, [branch.reply]);
    expect(stop.clues).toEqual([{ guess: '1122', ...branch.reply }]);
    expect([stop.guess, stop.secrets]).toEqual([branch.next, branch.secrets]);
  }
  expect(() => walk(tree, [{ bulls: 1, cows: 3 }])).toThrow('No secret answers 1122');
});

test('every trace ends on its secret, and together they make the total', async () => {
  const { request, tree, secrets } = await solved(
    { length: 3, symbols: 4, repeats: true },
    'optimal',
  );
  let total = 0;
  for (const secret of secrets) {
    const replies = unwrap(trace(request, tree, secret));
    const stop = walk(tree, replies);
    expect(stop).toMatchObject({ guess: secret, secrets: 1, examples: [secret], branches: [] });
    expect(walk(tree, replies.slice(0, -1)).branches).not.toEqual([]);
    total += stop.clues.length + 1;
  }
  expect(total).toBe(206);
});

test('a trace refuses what could not be the secret', async () => {
  const clues = [{ guess: '1234', bulls: 0, cows: 3 }];
  const { request, tree } = await solved(RULE_SETS.classic, 'first', clues);
  expect(trace(request, tree, '2 3 8 1').ok).toBe(true);
  expect(trace(request, tree, '5678').problem.message).toBe('The clue 1234=0/3 rules out 5678.');
  expect(trace(request, tree, '2380').problem.code).toBe('digit-out-of-range');
});
