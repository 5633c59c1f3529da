// The decks that the terminal knows by name: those saved here, and those that come with Parlour.
import { DeckShelf, shippedDecks, type SavedDeck } from '@parlour/client/internal/decks';
import { unwrap, type Problem } from '@parlour/engine';
import type { Deck } from '@parlour/engine/internal/bingo';
import type { Media } from '@parlour/engine/internal/decks';
import { errorOf, quoted } from '@parlour/engine/internal/shared';
import { currentLanguage, list, phrase } from '@parlour/messages';
import { LANGUAGE_CODES } from '@parlour/messages/languages';
import { platform } from '../../storage/platform.ts';
import { dropMedia, keepMedia } from './media.ts';

export interface KnownDeck {
  /** What `--deck` takes. */
  readonly name: string;
  readonly deck: Deck;
  /** A shipped deck has none. */
  readonly saved?: SavedDeck;
}

export interface Library {
  readonly decks: readonly KnownDeck[];
  readonly problems: readonly Problem[];
}

export const shelf = new DeckShelf(platform);

/** The saved decks, and then the shipped ones in these languages. */
export async function readLibrary(
  languages: readonly string[] = [currentLanguage()],
): Promise<Library> {
  const { decks, problems } = await shelf.list();
  const shipped = languages.flatMap(shippedIn);
  const taken = [...decks.map(({ deck }) => deck.title), ...shipped.map(({ name }) => name)];
  const names = taken.map(nameOf);
  const saved = decks.map((saved, at) => {
    const name = names[at]!;
    const isOwn = name !== '' && names.indexOf(name) === names.lastIndexOf(name);
    return { name: isOwn ? name : saved.id, deck: saved.deck, saved };
  });
  return { decks: [...saved, ...shipped], problems };
}

/** The deck with this name, id or title. A saved one goes before a shipped one. */
export function findIn({ decks }: Library, given: string): KnownDeck | undefined {
  const name = nameOf(given);
  const named = decks.find((known) => known.name === given || known.saved?.id === given);
  const titled = decks.filter((known) => name && [known.name, nameOf(known.deck.title)].includes(name));
  const own = titled.filter(({ saved }) => saved);
  if (named?.saved || own.length < 2) return named ?? titled[0];
  const names = list(own.map(({ name }) => name), 'or');
  throw errorOf('ambiguous', phrase('terminal.decks.same-title', { given: quoted(given), names }));
}

export function readWholeLibrary(): Promise<Library> {
  return readLibrary(LANGUAGE_CODES);
}

export async function saveDeck(deck: Deck, media: Media): Promise<SavedDeck> {
  keepMedia(media);
  return unwrap(await shelf.add(deck));
}

export async function deleteDeck(saved: SavedDeck): Promise<void> {
  unwrap(await shelf.remove(saved));
  const { decks, problems } = await shelf.list();
  // A deck that cannot be opened may use any of them.
  if (problems.length === 0) dropMedia(saved.deck, decks.map(({ deck }) => deck));
}

/** A name gives the same cards whatever `--lang` says, so only the English deck has the bare one. */
function shippedIn(language: string): KnownDeck[] {
  const ending = language === 'en' || !LANGUAGE_CODES.some((code) => code === language) ? '' : `-${language}`;
  return shippedDecks(language).map(({ id, deck }) => ({ name: id + ending, deck }));
}

/** A title as it is easy to type in a shell: "times-tables". */
function nameOf(title: string): string {
  return (title.normalize().toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join('-');
}
