// The decks that the terminal knows by name: those saved here, and those that come with Parlour.
import { DeckShelf, shippedDecks, type SavedDeck } from '@parlour/client/internal/decks';
import { unwrap, type Problem } from '@parlour/engine';
import { DECK_LIMITS, fingerprintOf, type Deck } from '@parlour/engine/internal/bingo';
import type { Media } from '@parlour/engine/internal/decks';
import { errorOf, quoted } from '@parlour/engine/internal/shared';
import { currentLanguage, list, phrase, t, type Words } from '@parlour/messages';
import { LANGUAGE_CODES } from '@parlour/messages/languages';
import { platform } from '../../storage/platform.ts';
import { dropMedia, keepMedia } from './media.ts';
import { keepDealt, wasDealt } from './printed.ts';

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
  languages: readonly string[] = [
    LANGUAGE_CODES.find((code) => code === currentLanguage()) ?? 'en',
  ],
): Promise<Library> {
  const { decks, problems } = await shelf.list();
  const names = decks.map(({ deck }) => nameOf(deck.title));
  const saved = decks.map((saved, at) => {
    const name = names[at]!;
    const isOwn = name !== '' && names.indexOf(name) === names.lastIndexOf(name);
    return { name: isOwn ? name : saved.id, deck: saved.deck, saved };
  });
  // A saved deck may have taken a shipped one's name.
  const shipped = languages.flatMap((language) =>
    shippedDecks(language).map(({ id, deck }) => ({
      name: names.includes(id) ? `${id}-${language}` : id,
      deck,
    })),
  );
  return { decks: [...saved, ...shipped], problems };
}

/** The deck with this name, id or title. A saved one goes before a shipped one. */
export function findIn({ decks }: Library, given: string): KnownDeck | undefined {
  const name = nameOf(given);
  const fitting = decks.filter((known) =>
    [known.name, `${known.name}-en`, known.saved?.id, nameOf(known.deck.title)].includes(name),
  );
  const own = fitting.filter(({ saved }) => saved).map(({ name }) => name);
  if (name === '' || own.length < 2) return name ? fitting[0] : undefined;
  const values = { given: quoted(given), names: list(own, 'or') };
  throw errorOf('ambiguous', phrase('terminal.decks.same-title', values));
}

/** What tells a deck apart whatever its title becomes. */
export function idOf({ name, saved }: KnownDeck): string {
  return saved?.id ?? name.replace(/-en$/, '');
}

export function titleOf({ deck }: Pick<KnownDeck, 'deck'>): string {
  return deck.title || t('deck.untitled', { fingerprint: fingerprintOf(deck) });
}

export function readWholeLibrary(): Promise<Library> {
  return readLibrary(LANGUAGE_CODES);
}

export interface Saved {
  readonly saved: SavedDeck;
  /** What else was saved, and why. */
  readonly notes: readonly Words[];
}

/** Saves a new deck, or an edit. What it replaces is kept beside it if cards were made from that. */
export async function saveDeck(deck: Deck, media: Media, replaced?: SavedDeck): Promise<Saved> {
  keepMedia(media);
  if (!replaced) return { saved: unwrap(await shelf.add(deck)), notes: [] };
  const isOutdated = fingerprintOf(replaced.deck) !== fingerprintOf(deck);
  const kept = isOutdated && wasDealt(replaced.deck) ? [await keepVersion(replaced.deck)] : [];
  const { saved, notice } = unwrap(await shelf.replace(replaced, deck));
  return { saved, notes: notice ? [...kept, notice] : kept };
}

async function keepVersion(deck: Deck): Promise<Words> {
  const ending = ` @${fingerprintOf(deck)}`;
  const start = [...deck.title].slice(0, DECK_LIMITS.title - ending.length).join('');
  const title = (start.trim() + ending).trim();
  unwrap(await shelf.add({ ...deck, title }));
  return phrase('terminal.decks.kept-version', { title });
}

/** As `keepDealt`, for a command, which leaves no trace of a deck that is not saved here. */
export async function keepDealtIfSaved(deck: Deck): Promise<void> {
  const { decks } = await shelf.list();
  if (decks.some((saved) => fingerprintOf(saved.deck) === fingerprintOf(deck))) keepDealt(deck);
}

export async function deleteDeck(saved: SavedDeck): Promise<void> {
  unwrap(await shelf.remove(saved));
  await dropMedia(saved.deck);
}

/** A title as it is easy to type in a shell: "times-tables". */
function nameOf(title: string): string {
  return (
    title
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).join('-');
}
