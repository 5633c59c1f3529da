import { unwrap } from '@parlour/engine';
import { formatClue, RULE_SETS } from '@parlour/engine/internal/bulls-and-cows';
import { Coach } from '@parlour/engine/internal/solver';
import { loadLanguage } from '@parlour/messages/load';
import { afterEach, expect, test } from 'vitest';
import { EMPTY_DRAFT, finishDraft, typeKeys } from './code-draft.ts';
import { parseClueLineIn, parseCodeIn } from './colour-reading.ts';
import { sayIn, writeCode } from './colour-words.ts';
import { COLOUR_NAMES, coloursFor, parseBox } from './colours.ts';

const { pegs, classic, words } = RULE_SETS;
const usual = coloursFor(pegs);
const answer = (result) => (result.ok ? result.value : result.problem.message);
const typed = (keys) =>
  finishDraft(pegs, typeKeys(pegs, EMPTY_DRAFT, keys, 'guess', usual), 'guess', [], usual);

afterEach(() => loadLanguage('en'));

test('only pegs are in colour unless asked, and classic and words never are', () => {
  expect(writeCode(usual, '123456')).toBe('RGBYOP');
  expect([coloursFor(classic), coloursFor(pegs, { on: false })]).toEqual([undefined, undefined]);
  for (const rules of [classic, words]) expect(coloursFor(rules, { on: true })).toBeUndefined();
});

test.each(['GROP', 'grop', '2156', 'green red orange purple', 'Green,Red, o p'])(
  '%s is the same code as a line and key by key',
  (text) => expect([answer(parseCodeIn(usual, pegs, text)), typed(text)]).toEqual(['2156', '2156']),
);

test.each([
  ['et', 'roheline punane oranz lilla'],
  ['es', 'verde rojo naranja morado'],
])('colours have names in %s', async (language, text) => {
  await loadLanguage(language);
  expect([answer(parseCodeIn(usual, pegs, text)), typed(text)]).toEqual(['2156', '2156']);
  // Each name is one word, and names one colour.
  const sixteen = { ...pegs, symbols: 16 };
  const names = coloursFor(sixteen, { on: true }).map(({ symbol }, _, all) =>
    sayIn(all, { id: 'coach.settled', values: { digit: symbol, place: 1 } }).replace('El ', ''),
  );
  const box = names.map((sentence) => sentence.split(' ')[0]).join();
  expect(answer(parseBox(sixteen, box))).toEqual(COLOUR_NAMES);
});

test('among 16 colours, a code is read as symbols or as letters, and not half as each', () => {
  const hex = { ...pegs, symbols: 16 };
  const read = (text) => answer(parseCodeIn(coloursFor(hex, { on: true }), hex, text));
  expect(['0BCD', 'abcd', 'RGBC', 'BBCE'].map(read)).toEqual(['0BCD', 'ABCD', '012F', '22FC']);
});

test('a key that was left out takes a second Enter', () => {
  expect(typed('rgxby').mistake.message).toMatch(/"x" is not a colour.*red\s\(R\).*Enter again/);
  expect(typed('rgbyo').mistake.message).toMatch(/only 4.*Enter again/);
});

test('a word that lost a doubled letter is told so', () => {
  const draft = typeKeys(words, EMPTY_DRAFT, 'book', 'guess');
  expect(finishDraft(words, draft, 'guess').mistake.message).toMatch(/^O is repeated/);
});

test('a hidden secret whose letters spell a colour is those pegs', () => {
  const twelve = { ...classic, symbols: 12 };
  const box = coloursFor(twelve, { on: true });
  const draft = typeKeys(twelve, EMPTY_DRAFT, 'PINK', 'hidden', box);
  expect(finishDraft(twelve, draft, 'hidden', [], box)).toBe('5986');
});

test("a box's own colours take the symbols in order", () => {
  const box = unwrap(parseBox(pegs, 'red, green, black, yellow, white, gray'));
  const clues = parseClueLineIn(
    coloursFor(pegs, { box }),
    pegs,
    'KBWE=1/0, red red grey white=0/2',
  );
  expect(unwrap(clues).map(formatClue)).toEqual(['3356=1/0', '1165=0/2']);
  expect(['RGB', 'RGBYOR', 'red,mauve'].map((text) => answer(parseBox(pegs, text)))).toEqual([
    'These rules take 6 colours; that was 3.',
    'The colours must all differ, but red is named twice.',
    expect.stringMatching(/^"mauve" is not a known colour; choose from red, green/),
  ]);
});

test('refusals and the coach speak of colours', () => {
  const different = { ...pegs, repeats: false };
  expect(
    ['RGB', 'RRGB', 'red black'].map((text) => answer(parseCodeIn(usual, different, text))),
  ).toEqual([
    'A guess needs 4 pegs; that was 3.',
    'Red is repeated; each colour must be different.',
    expect.stringMatching(/^"black" is not a colour of this game; use red\s\(R\), green\s\(G\)/),
  ]);
  const clues = unwrap(parseClueLineIn(usual, pegs, 'RRGG=0/0'));
  const { findings } = unwrap(new Coach().consult({ rules: pegs, hard: false, clues }));
  expect(sayIn(usual, findings[0])).toBe('Red and green cannot be in the secret.');
});
