import { createCipheriv } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deriveSeed, openStream, Stream } from './stream.ts';

const take = (stream, count) => Array.from({ length: count }, () => stream.nextWord());

function hex(words) {
  const bytes = Buffer.alloc(4 * words.length);
  words.forEach((word, index) => bytes.writeUInt32LE(word, 4 * index));
  return bytes.toString('hex');
}

describe('Stream', () => {
  test('gives the first test vector of RFC 8439, A.1', () => {
    expect(hex(take(new Stream(new Uint8Array(32)), 4))).toBe('76b8e0ada0f13d90405d6ae55386bd28');
  });

  test("agrees with OpenSSL's ChaCha20 for any key, however far in", () => {
    const key = fc.uint8Array({ minLength: 32, maxLength: 32 });
    fc.assert(
      fc.property(key, fc.nat(2 ** 31 - 1), (key, block) => {
        const counterAndNonce = Buffer.alloc(16);
        counterAndNonce.writeUInt32LE(block);
        const expected = createCipheriv('chacha20', key, counterAndNonce).update(Buffer.alloc(160));
        expect(hex(new Stream(key).wordsAt(16 * block, 40))).toBe(expected.toString('hex'));
      }),
      { seed: 1 },
    );
  });

  test('seeking gives the words that reading in order does', () => {
    const inOrder = take(openStream('seek', 'test'), 400);
    fc.assert(
      fc.property(fc.nat(200), fc.nat(200), (offset, count) => {
        const words = openStream('seek', 'test').wordsAt(offset, count);
        expect([...words]).toEqual(inOrder.slice(offset, offset + count));
      }),
      { seed: 2 },
    );
  });

  test('seeking does not move the reader', () => {
    const stream = openStream('seek', 'test');
    const before = take(stream, 3);
    stream.wordsAt(1000, 100);
    expect([...before, ...take(stream, 100)]).toEqual(take(openStream('seek', 'test'), 103));
  });
});

describe('openStream', () => {
  test.each([
    ['parlour', 'draw', [851881607, 4100738512, 1634373601]],
    ['parlour', 'secret', [2318166788, 161760534, 2496513902]],
    ['', 'draw', [1024237083, 1766245689, 987038435]],
    ['õun 🎲', 'draw', [151792994, 2342481245, 3695884549]],
  ])('seed %j with label %j is frozen', (seed, label, words) => {
    expect(take(openStream(seed, label), 3)).toEqual(words);
  });

  test('a seed cannot run into its label', () => {
    expect(take(openStream('ab', 'c'), 2)).not.toEqual(take(openStream('a', 'bc'), 2));
  });

  test('both spellings of an accented letter are the same seed', () => {
    expect(take(openStream('o\u0303un', 'x'), 2)).toEqual(take(openStream('\u00f5un', 'x'), 2));
  });
});

test('a derived seed is frozen', () => {
  expect(deriveSeed('parlour', 'next')).toBe('bv1wwmynr3p4pxny');
});
