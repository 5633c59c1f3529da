import { IMPOSSIBLE } from '@parlour/kernel/limits';
import { expect, test } from 'vitest';
import { replyTo } from '../../../tests/reference.ts';
import { formatReply } from '../score.ts';
import { guessDigits, RULE_SETS, secretDigits } from '../rules.ts';
import { Position } from './position.ts';
import { Search } from './search.ts';

function open(rules, options = {}) {
  const search = new Search(rules, guessDigits(rules), { hard: false, ...options });
  const { table } = search;
  return { search, table, start: Position.start(table, secretDigits(rules)) };
}

test.each([
  RULE_SETS.classic,
  RULE_SETS.pegs,
  { length: 10, symbols: 2, repeats: true },
  { length: 3, symbols: 16, repeats: true },
])('the table gives the replies that scoring does for %o', (rules) => {
  const { table, start } = open(rules);
  for (let guess = 0; guess < table.codes.length; guess += 97) {
    const wrong = [...start.split(guess)].flatMap(([reply, { candidates }]) =>
      [...candidates].filter(
        (secret) =>
          replyTo(table.codes[secret], table.codes[guess]) !== formatReply(table.replies[reply]),
      ),
    );
    expect(wrong).toEqual([]);
  }
});

test('a cache far too small costs time and nothing else', () => {
  const { search, start } = open(RULE_SETS.pegs, { cacheBytes: 256 });
  expect(search.solve(start).total).toBe(5625);
});

test('a search that was stopped again and again still finds the total', () => {
  let ticks = 0;
  const tick = () => {
    if (++ticks <= 8 && ticks % 2 === 0) throw new Error('stopped');
  };
  const { search, start } = open(RULE_SETS.pegs, { tick });
  for (let stop = 0; stop < 4; stop++) expect(() => search.solve(start)).toThrow('stopped');
  expect(search.solve(start).total).toBe(5625);
});

test('one cache keeps the totals under different caps apart', () => {
  const { search, start } = open(RULE_SETS.pegs);
  const totals = [undefined, 5, 4, 6].map((cap) => search.solve(start, cap).total);
  expect(totals).toEqual([5625, 5626, IMPOSSIBLE, 5625]);
});

test('a limit that cannot be beaten gives a bound, and a later search still finds the total', () => {
  const { search, start } = open(RULE_SETS.pegs);
  expect(search.solve(start, undefined, 5500).total).toBe(5500);
  expect(search.solve(start, undefined, 5626).total).toBe(5625);
});
