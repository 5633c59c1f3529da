import fc from 'fast-check';
import { inEnglish } from '@parlour/messages';
import { expect, test } from 'vitest';
import { writeDeckFile } from '../../src/bingo/decks/archive.ts';
import { keyOfFace, parseDeck } from '../../src/bingo/decks/deck.ts';
import { readDeckFile } from '../../src/bingo/decks/file.ts';
import { packDeck, unpackDeck } from '../../src/bingo/decks/link.ts';
import { readList } from '../../src/bingo/decks/list/read.ts';
import { formatList } from '../../src/bingo/decks/list/write.ts';
import { anyKey, expectSentence, forAll, slips, valueOf } from './tools.ts';

/** Pieces of all that a reader could take for a mark, a header or a column. */
const piece = fc.constantFrom(
  ...[
    '1',
    '2',
    '3',
    '1.',
    '2.',
    'a)',
    '-',
    '•',
    '*',
    '#',
    ':',
    '---',
    ' ',
    ' ',
    ',',
    ';',
    '|',
    '"',
  ],
  ...['word', 'question', 'answer', 'sep=', 'cat', 'é', '👨‍👩‍👧', '='],
);
const text = fc
  .array(piece, { minLength: 1, maxLength: 3 })
  .map((pieces) => pieces.join('').replace(/ +/g, ' ').trim() || 'x');

const deck = fc
  .tuple(
    fc.uniqueArray(text, { selector: keyOfFace, minLength: 1, maxLength: 8 }),
    fc.uniqueArray(fc.tuple(text, fc.nat(7)), { selector: ([question]) => question, maxLength: 8 }),
    fc.boolean(),
  )
  .map(([faces, asked, isQuiz]) => ({
    title: '',
    items: faces.map((face, at) => {
      const questions = asked.filter(([, of]) => isQuiz && of === at).map(([question]) => question);
      return questions.length > 0 ? { face, questions } : { face };
    }),
  }));

test('a deck comes back as it was from a list, a link and a file', () => {
  forAll(deck, 500, (deck) => {
    expect(readList(formatList(deck.items)).value?.items).toEqual(deck.items);
    expect(unpackDeck(packDeck(deck).value).value).toEqual(deck);
    expect(readDeckFile('', writeDeckFile(deck, new Map())).value.deck).toEqual(deck);
  });
});

test('any text is refused or gives a sound deck, and no word goes from it unsaid', () => {
  const word = fc.nat(999).map((number) => ` word${number}x `);
  const list = fc.array(fc.oneof(word, word, piece, anyKey, fc.constant('\n')), {
    maxLength: 40,
    size: 'max',
  });
  forAll(fc.tuple(list, fc.constantFrom('', 'a.csv', 'a.tsv')), 1000, ([parts, name]) => {
    const read = valueOf(readList(parts.join(''), name));
    if (!read) return;
    const { items, notes } = read;
    expect(parseDeck({ items }).value?.items).toEqual(items);
    notes.map(inEnglish).forEach(expectSentence);
    if (notes.some(({ id }) => /title|header|sections|unused/.test(id))) return;
    const wordsIn = (some) => new Set(some.match(/word\d+x/g));
    expect(wordsIn(JSON.stringify(items))).toEqual(wordsIn(parts.join('')));
  });
});

test('a link that was edited is refused, or gives the same items', () => {
  forAll(fc.tuple(deck, slips(2)), 300, ([deck, slip]) => {
    const opened = valueOf(unpackDeck(slip(packDeck(deck).value)));
    if (opened) expect(opened.items).toEqual(deck.items);
  });
});

test('a file that was damaged is refused, or gives the same items', () => {
  forAll(fc.tuple(deck, fc.noBias(fc.nat()), fc.nat(255)), 300, ([deck, place, byte]) => {
    const bytes = writeDeckFile(deck, new Map());
    bytes[4 + (place % (bytes.length - 4))] = byte;
    const opened = valueOf(readDeckFile('', bytes));
    if (opened) expect(opened.deck.items).toEqual(deck.items);
  });
});
