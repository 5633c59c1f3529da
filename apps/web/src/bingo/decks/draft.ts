// A deck as it is being made: the list as it was typed, and names that may be half changed.
import { fail, fieldsOf, ok, type Result } from '@parlour/engine';
import {
  DECK_LIMITS,
  keyOfFace,
  parseDeck,
  type Deck,
  type Item,
} from '@parlour/engine/internal/bingo';
import { formatList, readList } from '@parlour/engine/internal/decks';
import { parseLine, printable, quoted } from '@parlour/engine/internal/shared';
import { list, phrase, type Words } from '@parlour/messages';

export interface DeckDraft {
  readonly title: string;
  /** The words and questions. */
  readonly text: string;
  /** The pictures and songs. */
  readonly media: readonly Item[];
}

export interface Reading {
  readonly deck: Deck;
  /** What was left out, merged or assumed. */
  readonly notes: readonly Words[];
}

/** Parts a question from its answer where there is no key for a tab. */
export const BAR = ' | ';

export function isDeckDraft(stored: unknown): stored is DeckDraft {
  const { title, text, media } = fieldsOf(stored);
  return typeof title === 'string' && typeof text === 'string' && Array.isArray(media);
}

export function draftOf({ title, items }: Deck): DeckDraft {
  return {
    title,
    text: textOf(items.filter((item) => !fileOf(item))),
    media: items.filter(fileOf),
  };
}

/** The id of an item's song or picture, which tells it apart whatever it is called. */
export function fileOf({ song, picture }: Item): string | undefined {
  return song?.file ?? picture;
}

/** The deck that a draft stands for. A line that names a picture or a song is one item with it. */
export function readDraft({ title, text, media }: DeckDraft): Result<Reading> {
  const typed = readTyped(text);
  if (!typed.ok) return typed;
  for (const [index, { face }] of media.entries()) {
    const what = phrase('web.decks.name-of', { number: index + 1 });
    const name = parseLine(face, what, DECK_LIMITS.face);
    if (!name.ok) return name;
    if (name.value === '') return fail('no-name', phrase('web.decks.no-name', { what }));
  }
  const lines = new Map(typed.value.items.map((item) => [keyOfFace(item.face), item]));
  const joined: Words[] = [];
  const named = media.map((item) => {
    const line = lines.get(keyOfFace(item.face));
    if (!line) return item;
    lines.delete(keyOfFace(item.face));
    joined.push(quoted(item.face));
    return withQuestions(item, line);
  });
  const deck = parseDeck({
    title: title || tidy(typed.value.title ?? '', DECK_LIMITS.title),
    items: [...lines.values(), ...named],
  });
  if (!deck.ok) return deck;
  const values = { count: joined.length, names: list(joined.slice(0, 3)) };
  const notes = joined.length > 0 ? [phrase('web.decks.joined', values)] : [];
  return ok({ deck: deck.value, notes: [...typed.value.notes, ...notes] });
}

/** Adds items to a draft. A picture or song that it has is left out, and a name that it has is numbered. */
export function withItems(draft: DeckDraft, items: readonly Item[]): DeckDraft {
  const media = [...draft.media];
  for (const item of items.filter(fileOf)) {
    if (!media.some((held) => fileOf(held) === fileOf(item)))
      media.push({ ...item, face: freeName(media, item.face) });
  }
  const lines = items.filter((item) => !fileOf(item));
  return { ...draft, text: lines.length > 0 ? withLines(draft.text, lines) : draft.text, media };
}

/** A name for a picture or a song, from its file's: `03_red-fox.JPG` is "red fox". */
export function nameOfFile(name: string): string {
  const stem = name
    .replace(/\.\w{1,5}$/, '')
    .replace(/^(0\d+[\s._-]+|\d{1,3}(\. | - ))(?=\p{L})/u, '');
  const words = stem.replace(stem.includes(' ') ? /_/g : /[_-]/g, ' ');
  return tidy(words, DECK_LIMITS.face) || tidy(name, DECK_LIMITS.face);
}

/** Any text as one line of at most so many characters. */
export function tidy(text: string, most: number): string {
  const line = printable(text.normalize('NFC').replace(/\s+/g, ' ')).replaceAll('\uFFFD', '');
  return [...line.trim()].slice(0, most).join('').trim();
}

/** Rows that were pasted have tabs, and those that are typed beside them have bars. */
function readTyped(text: string): ReturnType<typeof readList> {
  if (!text.includes('\t')) return readList(text);
  const lines = text.split('\n');
  return readList(
    lines.map((line) => (line.includes('\t') ? line : line.replace(BAR, '\t'))).join('\n'),
  );
}

function textOf(items: readonly Item[]): string {
  const tabbed = formatList(items);
  const barred = tabbed.replaceAll('\t', BAR);
  const read = readList(barred);
  return read.ok && formatList(read.value.items) === tabbed ? barred : tabbed;
}

function withLines(text: string, lines: readonly Item[]): string {
  const typed = readTyped(text);
  if (!typed.ok) return `${text}\n${textOf(lines)}`;
  const items = new Map<string, Item>();
  for (const item of [...typed.value.items, ...lines]) {
    const held = items.get(keyOfFace(item.face));
    items.set(keyOfFace(item.face), held ? withQuestions(held, item) : item);
  }
  return textOf([...items.values()]);
}

function withQuestions(item: Item, other: Item): Item {
  const questions = [...new Set([...(item.questions ?? []), ...(other.questions ?? [])])];
  return questions.length > 0 ? { ...item, questions } : item;
}

function freeName(items: readonly Item[], face: string): string {
  const taken = new Set(items.map((item) => keyOfFace(item.face)));
  let name = face;
  for (let number = 2; taken.has(keyOfFace(name)); number++) {
    name = `${tidy(face, DECK_LIMITS.face - 5)} ${number}`;
  }
  return name;
}
