import { expect, test } from 'vitest';
import { carryOptions, parseOptions, pickOptions, spellOptions, tagOptions } from './options.ts';
import { fail, ok, unwrap } from './result.ts';

const DICE = {
  set: {
    kind: 'preset',
    values: { usual: { dice: 2, sides: 6 }, poker: { dice: 5, sides: 6 } },
    default: 'usual',
    label: 'Set',
    help: 'a set of dice',
    mixed: 'Give a set or its dice, not both.',
  },
  dice: { kind: 'number', range: [1, 9], default: 2, label: 'Dice', help: 'how many' },
  sides: { kind: 'number', range: [2, 20], default: 6, label: 'Sides', help: 'of each' },
  mostThrows: {
    kind: 'number',
    range: [1, 5],
    label: 'Throws',
    help: 'a limit',
    tag: ({ mostThrows }) => `${mostThrows} throws`,
  },
  doubles: {
    kind: 'switch',
    label: 'Doubles',
    help: 'doubles count twice',
    tag: 'doubles',
    check: ({ dice, doubles }) => (doubles && dice < 2 ? fail('few', 'Add a die.') : undefined),
  },
  first: { kind: 'text', label: 'First', help: 'a fixed throw', once: true, parse: ok },
};

const parse = (input) => unwrap(parseOptions(DICE, input));

test('a config holds its values in the declared order, and leaves out what is not set', () => {
  expect(JSON.stringify(parse({ doubles: 'true', mostThrows: '3', set: 'poker' }))).toBe(
    '{"dice":5,"sides":6,"mostThrows":3,"doubles":true}',
  );
  expect(parse({ doubles: false })).toStrictEqual({ dice: 2, sides: 6 });
});

test.each([
  [{ die: 1 }, '"die" is not a setting; use set, dice, sides, mostThrows, doubles or first.'],
  [{ dice: 10 }, 'Dice must be a whole number from 1 to 9, not 10.'],
  [{ set: 'poker', sides: 8 }, 'Give a set or its dice, not both.'],
  [{ dice: 1, doubles: true }, 'Add a die.'],
])('%j is refused', (input, message) => {
  expect(parseOptions(DICE, input).problem.message).toBe(message);
});

test.each([
  [{}, {}],
  [{ dice: 5 }, { set: 'poker' }],
  [{ sides: 8 }, { dice: '2', sides: '8' }],
  [
    { mostThrows: 3, doubles: true },
    { 'most-throws': '3', doubles: true },
  ],
])('%j is spelt %j', (input, spelt) => {
  expect(spellOptions(DICE, parse(input))).toEqual(spelt);
});

test('the next round keeps all but what holds once, and has the same tags', () => {
  const next = carryOptions(DICE, parse({ mostThrows: 3, doubles: true, first: '66' }));
  expect(next).toStrictEqual({ dice: 2, sides: 6, mostThrows: 3, doubles: true });
  expect(tagOptions(DICE, next)).toEqual(['3 throws', 'doubles']);
});

test("a command's other flags are not options", () => {
  expect(pickOptions(DICE, { dice: '3', json: true })).toEqual({ dice: '3' });
});
