import { DECK_LANGUAGES, shippedDecks } from '@parlour/client/internal/decks';
import { unwrap } from '@parlour/engine';
import { say } from '@parlour/messages';
import { expect, test } from 'vitest';
import { PICTURE_NAMES } from '../../../scripts/picture-names.ts';
import { draftOf, nameOfFile, readDraft, withItems } from './draft.ts';

const BLANK = { title: '', text: '', media: [] };
const COW = { face: 'cow', picture: 'set/cow' };
const SHIPPED = DECK_LANGUAGES.flatMap((language) => shippedDecks(language)).map(
  ({ deck }) => deck,
);

test('opening a deck to edit changes nothing in it', () => {
  const awkward = [
    [{ face: 'a | b' }, { face: '1. c' }, { face: 'Word' }],
    [{ face: 'or', questions: ['a | b', '"x", y'] }, { face: 'plain' }, COW],
  ].map((items) => ({ title: 'Odd', items }));
  for (const deck of [...SHIPPED, ...awkward]) {
    expect(unwrap(readDraft(draftOf(deck))).deck).toEqual(deck);
  }
});

test("the shipped decks' pictures are bundled", () => {
  const pictures = SHIPPED.flatMap(({ items }) => items.flatMap(({ picture }) => picture ?? []));
  expect(PICTURE_NAMES.map((name) => `set/${name}`)).toEqual(expect.arrayContaining(pictures));
});

test('typed rows go with pasted ones, and one that names a picture asks for it', () => {
  const read = unwrap(readDraft({ ...BLANK, text: '7 × 8\t56\nWho moos? | Cow', media: [COW] }));
  expect(read.deck.items).toEqual([
    { face: '56', questions: ['7 × 8'] },
    { ...COW, questions: ['Who moos?'] },
  ]);
  expect(read.notes.map(say).join()).toContain('so the two are one item: "cow"');
});

test('what is added joins what is there', () => {
  const draft = withItems({ ...BLANK, text: '2 × 6 | 12', media: [COW] }, [
    { face: '12', questions: ['3 × 4'] },
    { ...COW, face: 'the same picture' },
    { face: 'Cow', picture: 'set/ox' },
  ]);
  expect(draft.text).toBe('2 × 6 | 12\n3 × 4 | 12');
  expect(draft.media.map(({ face }) => face)).toEqual(['cow', 'Cow 2']);
});

test.each([
  ['03_red-fox.JPG', 'red fox'],
  ['12 - Twist and Shout.mp3', 'Twist and Shout'],
  ['99 Luftballons.mp3', '99 Luftballons'],
  ['Jean-Paul at sea.png', 'Jean-Paul at sea'],
  ['7.png', '7'],
  ['.png', '.png'],
  [`a\u202E${'b'.repeat(99)}.png`, `a${'b'.repeat(79)}`],
])('%s is named %s', (file, name) => expect(nameOfFile(file)).toBe(name));
