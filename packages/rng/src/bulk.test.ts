import { expect, test } from 'vitest';
import { BulkWords, Die, Shuffler } from './bulk.ts';
import { openStream } from './stream.ts';

const wordsOf = (...words) => ({ nextWord: () => words.shift() });

test('bulk words are the stream in order, across reads', () => {
  const bulk = new BulkWords(openStream('a', 'b'));
  const words = Uint32Array.from({ length: 40_000 }, () => bulk.nextWord());
  expect(words).toEqual(openStream('a', 'b').wordsAt(0, 40_000));
});

test('a die rejects exactly the values that would favour low results', () => {
  // 2^31 = 6 × 357,913,941 + 2, so the top two of its values are left over.
  const top = 2 ** 32 - 1;
  expect(new Die(6).roll(wordsOf(top, top - 2, top - 4))).toBe(5);
  expect(new Die(8).roll(wordsOf(top))).toBe(7);
});

test('the rolls of a shuffler give each order exactly once', () => {
  const shuffler = new Shuffler(5);
  const orders = Array.from({ length: 120 }, (_, roll) => {
    const items = Uint8Array.of(1, 2, 3, 4, 5);
    shuffler.shuffle(wordsOf(2 * roll), items);
    return items.join('');
  });
  expect(new Set(orders).size).toBe(120);
});

test('a shuffle that spans several words favours no place', () => {
  const source = new BulkWords(openStream('fair', 'shuffle'));
  const shuffler = new Shuffler(20);
  const counts = new Uint32Array(400);
  for (let round = 0; round < 20_000; round++) {
    const items = Uint8Array.from({ length: 20 }, (_, item) => item);
    shuffler.shuffle(source, items);
    items.forEach((item, place) => counts[20 * item + place]++);
  }
  // Scaled by 19/20 this is chi-square on 361 degrees of freedom, whose 0.1% point is 450.
  const statistic = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expect((statistic * 19) / 20).toBeLessThan(450);
});
