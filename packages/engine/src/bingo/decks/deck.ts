import { phrase, type Words } from '@parlour/messages';
import { commitTo } from '@parlour/rng/commitment';
import type { Seed } from '@parlour/rng/seed';
import { checkFields, fieldsOf, isBlank, parseLine } from '../../input.ts';
import { all, fail, ok, type Result } from '../../result.ts';
import { quoted } from '../../words.ts';

/** What stands in for one ball. */
export interface Item {
  /** What the card shows, or the name of its picture or song. No two in a deck are alike. */
  readonly face: string;
  /** What the caller may ask in place of saying the face. A game uses one of them. */
  readonly questions?: readonly string[];
  /** `set/NAME` for a bundled picture, or else a media id: its bytes' hash and an extension. */
  readonly picture?: string;
  readonly song?: Song;
}

export interface Song {
  /** A media id. */
  readonly file: string;
  /** Where it starts to play, in seconds. */
  readonly from: number;
}

/** Gives each ball a face and a call: ball 1 is the first item. */
export interface Deck {
  /** It may be empty. */
  readonly title: string;
  readonly items: readonly Item[];
}

/** Those of texts count characters. */
export const DECK_LIMITS = { items: 1000, title: 60, face: 80, question: 200, questions: 20 };

const MEDIA_ID = /^[0-9a-f]{32}\.[a-z0-9]{2,4}$/;
const BUNDLED_PICTURE = /^set\/[a-z0-9-]{1,60}$/;

export function isMediaId(input: unknown): input is string {
  return typeof input === 'string' && MEDIA_ID.test(input);
}

/**
 * What two faces share if a player would take them for one. No stored deck has two that do, so a
 * later release must not join more of them: that deck would no longer open.
 */
export function keyOfFace(face: string): string {
  return face
    .normalize('NFC')
    .replace(/[\uFE0E\uFE0F]/g, '')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[–—−]/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

/** Fifty games may share one long deck, which is then checked and hashed only once. */
const checked = new WeakSet<object>();
const fingerprints = new WeakMap<Deck['items'], string>();

/** Checks a deck from a record, a file or a link. It may be too small to fill a card. */
export function parseDeck(input: unknown): Result<Deck> {
  if (checked.has(input as object)) return ok(input as Deck);
  const { title: given = '', items: entries } = fieldsOf(input);
  if (!Array.isArray(entries)) return fail('bad-deck', phrase('deck.not-a-deck'));
  if (entries.length > DECK_LIMITS.items)
    return fail('too-large', phrase('deck.too-many', { most: DECK_LIMITS.items }));
  const title =
    checkFields(input, ['title', 'items']) ??
    parseLine(given, phrase('deck.subject.title'), DECK_LIMITS.title);
  if (!title.ok) return title;
  const items = new Map<string, Item>();
  for (const entry of entries) {
    const item = parseItem(entry, phrase('deck.subject.item', { number: items.size + 1 }));
    if (!item.ok) return item;
    const key = keyOfFace(item.value.face);
    if (items.has(key))
      return fail('bad-deck', phrase('deck.twice', { face: quoted(item.value.face) }));
    items.set(key, item.value);
  }
  const deck = { title: title.value, items: [...items.values()] };
  checked.add(deck);
  return ok(deck);
}

/** Reads an item, or a face alone. `what` opens the error's sentence. */
function parseItem(input: unknown, what: Words): Result<Item> {
  const fields = typeof input === 'string' ? { face: input } : fieldsOf(input);
  const { questions: asked = [], picture, song } = fields;
  const { file, from = 0 } = fieldsOf(song);
  const isSound =
    Array.isArray(asked) &&
    (picture === undefined || isPicture(picture)) &&
    (song === undefined || (isMediaId(file) && Number.isFinite(from) && (from as number) >= 0));
  if (!isSound) return fail('bad-deck', phrase('deck.bad-item', { what }));
  if (asked.length > DECK_LIMITS.questions)
    return fail('too-large', phrase('deck.many-questions', { what, most: DECK_LIMITS.questions }));
  const read =
    checkFields(fields, ['face', 'questions', 'picture', 'song']) ??
    all([
      parseLine(fields.face, what, DECK_LIMITS.face),
      ...asked.map((question) => parseLine(question, what, DECK_LIMITS.question)),
    ]);
  if (!read.ok) return read;
  if (read.value.some(isBlank)) return fail('bad-deck', phrase('deck.empty-item', { what }));
  const [face = '', ...questions] = read.value;
  return ok({
    face,
    ...(questions.length > 0 && { questions }),
    ...(picture !== undefined && { picture }),
    ...(song !== undefined && { song: { file: file as string, from: from as number } }),
  });
}

function isPicture(input: unknown): input is string {
  return isMediaId(input) || (typeof input === 'string' && BUNDLED_PICTURE.test(input));
}

/**
 * Tells a deck from any edit of it. A new title or another recording of a song leaves the cards as
 * they were, so those do not count. It is printed on cards, so it must never change.
 */
export function fingerprintOf({ items }: Deck): string {
  if (!fingerprints.has(items)) {
    const facts = items.map(({ face, questions = [], picture = '' }) => [face, questions, picture]);
    fingerprints.set(items, commitTo(['parlour deck', 1, facts]).slice(0, 8));
  }
  return fingerprints.get(items)!;
}

/** Whether calling an item keeps its face back: it is asked, or played. */
export function hasAnswer({ questions, song }: Item): boolean {
  return questions !== undefined || song !== undefined;
}

/** What the caller says for an item in the game of this seed. For a song alone, nothing. */
export function questionOf({ face, questions, song }: Item, seed: Seed): string {
  if (!questions) return song ? '' : face;
  return questions[parseInt(commitTo([seed, questions]).slice(0, 8), 16) % questions.length]!;
}

/** As much of an item as a card shows. */
export function faceOf({ face, picture }: Item): Pick<Item, 'face' | 'picture'> {
  return { face, ...(picture && { picture }) };
}

const shown = new WeakMap<Deck, Deck>();

/** As much of a deck as its cards show, which gives no answer away. */
export function facesOf(deck: Deck): Deck {
  if (!shown.has(deck)) {
    const items = deck.items.map(faceOf);
    shown.set(deck, { title: deck.title, items });
  }
  return shown.get(deck)!;
}
