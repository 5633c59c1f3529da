// What the parsers' properties share. `npm run fuzz` runs them for longer, from a fresh seed.
import fc from 'fast-check';
import { expect } from 'vitest';
import { FORMATS } from '../../src/bingo/formats.ts';

export const anyFormat = fc.constantFrom(...Object.values(FORMATS));

export const anyRules = fc
  .record({
    length: fc.integer({ min: 1, max: 10 }),
    symbols: fc.integer({ min: 2, max: 10 }),
    repeats: fc.boolean(),
  })
  .map((rules) => ({ ...rules, repeats: rules.repeats || rules.length > rules.symbols }));

/** What a slip of the hand, a paste or a hostile file may put anywhere. */
export const anyKey = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...'0123456789') },
  { weight: 4, arbitrary: fc.constantFrom(...' \t\n\r,;:=/|.-#"\'[]{}xXOlBe') },
  fc.constantFrom(...'\0\u001b\u00a0\u200b\u202e\ufeff７²½–…🎲', '\ud83c'),
);

/** Holds for every value, or fails with the smallest that breaks it. */
export function forAll(arbitrary, numRuns, check) {
  fc.assert(fc.property(arbitrary, check), { seed: 1, numRuns });
}

/** Up to `most` slips, as a function that makes them in a text: a key added, lost or replaced. */
export function slips(most) {
  const slip = fc.tuple(fc.noBias(fc.nat()), fc.nat(1), fc.option(anyKey, { nil: '', freq: 4 }));
  const make = (text, [place, lost, key]) => {
    const at = place % (text.length + 1);
    return text.slice(0, at) + key + text.slice(at + lost);
  };
  return fc.array(slip, { maxLength: most }).map((list) =>
    Object.assign((text) => list.reduce(make, text), {
      [fc.toStringMethod]: () => `slips ${JSON.stringify(list)}`,
    }),
  );
}

/** A copy of some JSON with one part, at any depth, taken out or replaced. */
export function damaged(json) {
  const pathsIn = (value) =>
    Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, part]) => [
      [key],
      ...pathsIn(part).map((path) => [key, ...path]),
    ]);
  const read = (value, path) => path.reduce((part, key) => part[key], value);
  const path = fc.constantFrom(...pathsIn(json));
  const stranger = fc.oneof(
    fc.constant(() => undefined),
    fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' }).map((value) => () => value),
    path.map((other) => () => read(json, other)),
    fc.constant((old) => [old]),
    slips(2).map((slip) => (old) => (typeof old === 'number' ? old + 1 : slip(String(old)))),
  );
  return fc.tuple(path, stranger).map(([path, replace]) => {
    const copy = structuredClone(json);
    const [parent, key] = [read(copy, path.slice(0, -1)), path.at(-1)];
    parent[key] = replace(parent[key]);
    if (parent[key] === undefined && Array.isArray(parent)) parent.splice(key, 1);
    return JSON.parse(JSON.stringify(copy));
  });
}

/** A message must be short, safe to show in a terminal, and free of JavaScript's own words. */
export function expectSentence(message) {
  expect(message).toMatch(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]{10,300}[.!?]$/u);
  expect(message.replace(/"[^"]*"/g, '')).not.toMatch(/undefined|NaN|\[object /);
}

/** A result's value, or nothing if it is a refusal in a proper sentence. */
export function valueOf(result) {
  if (!result.ok) expectSentence(result.problem.message);
  return result.value;
}

/** Every run of digits in a text. No reader may drop, join, split or invent one. */
export function numbersIn(text) {
  return (text.normalize('NFKC').match(/\d+/g) ?? []).map(Number);
}
