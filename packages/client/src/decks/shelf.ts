import { fail, fieldsOf, ok, type Platform, type Problem, type Result } from '@parlour/engine';
import { fingerprintOf, type Deck } from '@parlour/engine/internal/bingo';
import { parseStoredDeck, storedDeck } from '@parlour/engine/internal/decks';
import { printable, problemOf, readJson, reasonOf } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { freshSeed } from '@parlour/rng/seed';

export interface SavedDeck {
  readonly id: string;
  readonly deck: Deck;
  readonly savedAt: string;
  /** The text that the store held, which a change must still find there. */
  readonly stored: string;
}

export interface SavedDecks {
  /** The last saved first. */
  readonly decks: readonly SavedDeck[];
  /** Names each entry that is damaged or from a newer version. It is left as it is. */
  readonly problems: readonly Problem[];
}

export interface Saving {
  readonly saved: SavedDeck;
  /** Says so if another window changed the deck first, and this one was saved beside it. */
  readonly notice?: Problem;
}

const SAVED = 'bingo-decks/saved';
const VERSIONS = 'bingo-decks/used';
const ID_LENGTH = 6;

/**
 * The decks that are saved on this device, and the versions of them that cards came from. A version's
 * id is its deck's, `@` and its fingerprint. Each app keeps their pictures and songs by id.
 */
export class DeckShelf {
  readonly #platform: Platform;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  list(): Promise<SavedDecks> {
    return this.#list(SAVED);
  }

  /** The last used first. */
  async versionsOf(id: string): Promise<SavedDeck[]> {
    return (await this.#list(VERSIONS)).decks.filter((version) => version.id.startsWith(`${id}@`));
  }

  /** The versions that their decks have since been edited away from. */
  async earlier(): Promise<SavedDecks> {
    const [saved, { decks, problems }] = await Promise.all([this.list(), this.#list(VERSIONS)]);
    const present = new Set(saved.decks.map(({ id, deck }) => versionId(id, deck)));
    return { decks: decks.filter(({ id }) => !present.has(id)), problems };
  }

  /** A deck, or a version of one. */
  async find(id: string): Promise<SavedDeck | undefined> {
    return (await this.#list(folderOf(id))).decks.find((saved) => saved.id === id);
  }

  /** Keeps saved deck `id` as it is now, for the cards that are made from it. No edit changes that. */
  keepVersion(id: string, deck: Deck): Promise<Result<SavedDeck>> {
    return attempt(async () => {
      const { store } = this.#platform;
      const version = this.#draft(versionId(id, deck), deck);
      if (!version.ok) return version;
      const key = keyOf(version.value.id);
      // A window that wins this race has kept the same items.
      await store.swap(key, await store.load(key), version.value.stored);
      return version;
    });
  }

  /** Saves a new deck. One that is here already, with the same title, is not saved twice. */
  async add(deck: Deck): Promise<Result<SavedDeck>> {
    const same = (await this.list()).decks.find((saved) => isSame(saved.deck, deck));
    return same ? ok(same) : attempt(() => this.#create(deck));
  }

  /** Saves an edit of `before`. It never replaces what another window has saved meanwhile. */
  replace(before: SavedDeck, deck: Deck): Promise<Result<Saving>> {
    return attempt<Saving>(async () => {
      const { id, stored } = before;
      if (isSame(before.deck, deck)) return ok({ saved: before });
      const saved = this.#draft(id, deck);
      if (!saved.ok) return saved;
      const { store } = this.#platform;
      // If it was deleted meanwhile, the edit brings it back.
      for (const expected of [stored, undefined]) {
        if (await store.swap(keyOf(id), expected, saved.value.stored)) {
          return ok({ saved: saved.value });
        }
      }
      const apart = await this.add(deck);
      if (!apart.ok) return apart;
      const notice = problemOf('kept-apart', phrase('screen.decks.kept-apart'));
      return ok({ saved: apart.value, ...(apart.value.id !== id && { notice }) });
    });
  }

  /** Deletes a deck with its versions, unless another window has changed it. Gives all that went. */
  remove(saved: SavedDeck): Promise<Result<Deck[]>> {
    return attempt(async () => {
      const { store } = this.#platform;
      await store.remove?.(keyOf(saved.id), saved.stored);
      const isGone = (await store.load(keyOf(saved.id))) === undefined;
      if (!isGone) return fail('changed', phrase('screen.decks.changed'));
      const versions = await this.versionsOf(saved.id);
      for (const { id, stored } of versions) await store.remove?.(keyOf(id), stored);
      return ok([saved, ...versions].map(({ deck }) => deck));
    });
  }

  /** Calls `listener` when another window changes the shelf, until the returned function is called. */
  watch(listener: () => void): () => void {
    const hear = (key: string): void => void (key.startsWith('bingo-decks/') && listener());
    return this.#platform.store.watch?.(hear) ?? (() => {});
  }

  async #list(folder: string): Promise<SavedDecks> {
    const decks: SavedDeck[] = [];
    const problems: Problem[] = [];
    try {
      for (const { key, text } of await this.#platform.store.list(folder)) {
        const read = this.#read(key.slice(folder.length + 1), text);
        if (read.ok) decks.push(read.value);
        else problems.push(read.problem);
      }
    } catch (error) {
      problems.push(problemOf('unread', phrase('screen.decks.unread', { cause: reasonOf(error) })));
    }
    return { decks: decks.sort((a, b) => b.savedAt.localeCompare(a.savedAt)), problems };
  }

  async #create(deck: Deck): Promise<Result<SavedDeck>> {
    const saved = this.#draft(freshSeed(ID_LENGTH), deck);
    if (!saved.ok) return saved;
    const { id, stored } = saved.value;
    const isSaved = await this.#platform.store.swap(keyOf(id), undefined, stored);
    return isSaved ? saved : this.#create(deck);
  }

  /** Nothing is saved that would not open again. */
  #draft(id: string, given: Deck): Result<SavedDeck> {
    const deck = parseStoredDeck(storedDeck(given));
    if (!deck.ok) return deck;
    const savedAt = this.#platform.now();
    const stored = `${JSON.stringify({ ...storedDeck(deck.value), savedAt })}\n`;
    return ok({ id, deck: deck.value, savedAt, stored });
  }

  #read(id: string, stored: string): Result<SavedDeck> {
    const json = readJson(stored);
    const deck =
      json === undefined ? fail('bad-deck', phrase('record.not-json')) : parseStoredDeck(json);
    const { savedAt, title } = fieldsOf(json);
    if (deck.ok) {
      return ok({
        id,
        deck: deck.value,
        savedAt: typeof savedAt === 'string' ? savedAt : '',
        stored,
      });
    }
    const name = printable((typeof title === 'string' && title.slice(0, 60)) || id);
    const place = printable(this.#platform.store.locate(keyOf(id)));
    const cause = deck.problem;
    return fail(cause.code, phrase('screen.decks.unreadable', { name, cause, place }));
  }
}

function versionId(id: string, deck: Deck): string {
  return `${id}@${fingerprintOf(deck)}`;
}

function folderOf(id: string): string {
  return id.includes('@') ? VERSIONS : SAVED;
}

function keyOf(id: string): string {
  return `${folderOf(id)}/${id}`;
}

/** Parsing puts the fields of both in one order. */
function isSame(one: Deck, other: Deck): boolean {
  const textOf = (deck: Deck): string => JSON.stringify(parseStoredDeck(storedDeck(deck)));
  return one.title === other.title && textOf(one) === textOf(other);
}

async function attempt<Value>(work: () => Promise<Result<Value>>): Promise<Result<Value>> {
  try {
    return await work();
  } catch (error) {
    return fail('unsaved', phrase('screen.decks.unsaved', { cause: reasonOf(error) }));
  }
}
