// The decks that the terminal knows by name: those saved here, and those that come with Parlour.
import { DeckShelf, shippedDecks, type SavedDeck } from '@parlour/client/internal/decks';
import { unwrap, type Problem } from '@parlour/engine';
import { fingerprintOf, titleOfDeck, type Deck } from '@parlour/engine/internal/bingo';
import type { Media } from '@parlour/engine/internal/decks';
import { errorOf, quoted } from '@parlour/engine/internal/shared';
import { currentLanguage, list, phrase, t, type Words } from '@parlour/messages';
import { LANGUAGE_CODES } from '@parlour/messages/languages';
import { platform } from '../../storage/platform.ts';
import { dropMedia, keepMedia } from './media.ts';

export interface KnownDeck {
  /** What `--deck` takes. */
  readonly name: string;
  readonly deck: Deck;
  /** A shipped deck has none, and neither has an earlier version, which no edit changes. */
  readonly saved?: SavedDeck;
  /** The id of an earlier version. */
  readonly version?: string;
}

export interface Library {
  readonly decks: readonly KnownDeck[];
  readonly problems: readonly Problem[];
}

export const shelf = new DeckShelf(platform);

/** The saved decks, their earlier versions, and then the shipped ones in these languages. */
export async function readLibrary(
  languages: readonly string[] = [
    LANGUAGE_CODES.find((code) => code === currentLanguage()) ?? 'en',
  ],
): Promise<Library> {
  const [{ decks, problems }, earlier] = await Promise.all([shelf.list(), shelf.earlier()]);
  const names = decks.map(({ deck }) => nameOf(deck.title));
  const saved = decks.map((saved, at) => {
    const name = names[at]!;
    const isOwn = name !== '' && names.indexOf(name) === names.lastIndexOf(name);
    return { name: isOwn ? name : saved.id, deck: saved.deck, saved };
  });
  const versions = earlier.decks.map((kept) => ({
    name: nameOfVersion(kept),
    deck: kept.deck,
    version: kept.id,
  }));
  // A saved deck may have taken a shipped one's name.
  const shipped = languages.flatMap((language) =>
    shippedDecks(language).map(({ id, deck }) => ({
      name: names.includes(id) ? `${id}-${language}` : id,
      deck,
    })),
  );
  return {
    decks: [...saved, ...versions, ...shipped],
    problems: [...problems, ...earlier.problems],
  };
}

/** The deck with this name, id or title. A saved one goes before a shipped one. */
export function findIn({ decks }: Library, given: string): KnownDeck | undefined {
  const name = nameOf(given);
  const fitting = decks.filter((known) =>
    known.version
      ? nameOf(known.name) === name
      : [known.name, `${known.name}-en`, known.saved?.id, nameOf(known.deck.title)].includes(name),
  );
  const own = fitting.filter(({ saved }) => saved).map(({ name }) => name);
  if (name === '' || own.length < 2) return name ? fitting[0] : undefined;
  const values = { given: quoted(given), names: list(own, 'or') };
  throw errorOf('ambiguous', phrase('terminal.decks.same-title', values));
}

/** What tells a deck apart whatever its title becomes. */
export function idOf({ name, saved, version }: KnownDeck): string {
  return saved?.id ?? version ?? name.replace(/-en$/, '');
}

export function titleOf({ deck }: Pick<KnownDeck, 'deck'>): string {
  return titleOfDeck(deck) || t('screen.decks.untitled');
}

/** The heading under which a deck is listed. */
export function groupOf({ saved, version }: KnownDeck): string {
  if (version) return t('screen.decks.earlier');
  return saved ? t('terminal.decks.yours') : t('terminal.decks.shipped');
}

export function readWholeLibrary(): Promise<Library> {
  return readLibrary(LANGUAGE_CODES);
}

export interface Saved {
  readonly saved: SavedDeck;
  /** What else was saved, and why. */
  readonly notes: readonly Words[];
}

/** Saves a new deck, or an edit. It says so if cards were made from what it replaces. */
export async function saveDeck(deck: Deck, media: Media, replaced?: SavedDeck): Promise<Saved> {
  keepMedia(media);
  if (!replaced) return { saved: unwrap(await shelf.add(deck)), notes: [] };
  const { saved, notice } = unwrap(await shelf.replace(replaced, deck));
  const was = fingerprintOf(replaced.deck);
  const used = was !== fingerprintOf(deck) && (await shelf.find(`${saved.id}@${was}`));
  const kept = used ? [phrase('terminal.decks.kept-version', { name: nameOfVersion(used) })] : [];
  return { saved, notes: notice ? [notice] : kept };
}

/** Notes that there are cards of a deck. One that is not saved here leaves no trace. */
export async function noteUse(deck: Deck): Promise<Problem | undefined> {
  for (const saved of (await shelf.list()).decks) {
    if (fingerprintOf(saved.deck) !== fingerprintOf(deck)) continue;
    const kept = await shelf.keepVersion(saved.id, saved.deck);
    if (!kept.ok) return kept.problem;
  }
  return undefined;
}

export async function deleteDeck(saved: SavedDeck): Promise<void> {
  await dropMedia(unwrap(await shelf.remove(saved)));
}

/** It ends as its cards' series code does: "weather@af85c24f". */
function nameOfVersion({ id, deck }: SavedDeck): string {
  return deck.title ? `${nameOf(deck.title)}@${fingerprintOf(deck)}` : id;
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
