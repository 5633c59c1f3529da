import { expect, test } from 'vitest';
import { Die, Shuffler } from './bulk.ts';
import { commitTo } from './commitment.ts';
import { integerBelow } from './integers.ts';
import { freshSeed, readSeed, spellSeed } from './seed.ts';
import { deriveSeed, openStream, Stream } from './stream.ts';

const stream = openStream('parlour', 'test');

test.each([
  [() => openStream(7, 'deck'), 'a seed as text, got 7'],
  [() => deriveSeed('parlour'), 'a label as text, got nothing'],
  [() => new Stream('parlour'), 'a key of 32 bytes'],
  [() => stream.wordsAt(1.5, 2), 'an offset from 0'],
  [() => stream.wordsAt(4), 'a count of words'],
  [() => integerBelow({ nextWord: () => 0.5 }, 6), 'a whole word'],
  [() => integerBelow(stream, '6'), 'got a value of type string'],
  [() => new Die(0), 'a number of sides from 1'],
  [() => new Die(2.5), 'got 2.5'],
  [() => new Shuffler(3, 4), 'a number of places from 0 to 3'],
  [() => new Shuffler(5).shuffle(stream, new Uint8Array(3)), 'a number of items from 5'],
  [() => freshSeed(0), 'a length from 1'],
  [() => spellSeed([1, -1]), 'got -1'],
  [() => spellSeed(5), 'not iterable'],
  [() => readSeed(123), 'a seed as text'],
  [() => commitTo(), 'the facts as a list'],
  [() => commitTo([new Set([1])]), 'JSON can hold'],
])('%s is refused', (call, cause) => {
  expect(call).toThrow(cause);
});
