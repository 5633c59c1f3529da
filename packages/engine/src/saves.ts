import { phrase } from '@parlour/messages';
import { freshSeed } from '@parlour/rng/seed';
import { fault } from './faults.ts';
import type { OpaqueGame } from './game.ts';
import { formatRecord, parseRecord, playedAt, type GameRecord, type Replayed } from './record.ts';
import { problemOf, type Problem, type Result } from './result.ts';
import type { Entry, Store } from './store.ts';
import { printable } from './words.ts';

/** A replayed game with the text that the store holds for it, if it has been saved. */
export interface Save<Config> extends Replayed<Config, unknown> {
  readonly stored: string | undefined;
}

/**
 * Finished games have their own shelf so that resuming never has to read them. A `moved` game goes
 * on in a room, and is kept only in case that is lost.
 */
export type Shelf = 'playing' | 'finished' | 'aside' | 'moved';

export function folderOf(game: { readonly id: string }, shelf: Shelf): string {
  return `${game.id}/${shelf}`;
}

export function saveKey(game: { readonly id: string }, shelf: Shelf, id: string): string {
  return `${folderOf(game, shelf)}/${id}`;
}

/** One game's saves in a store. Nothing here overwrites what it has not read and understood. */
export class Saves<Config> {
  readonly #game: OpaqueGame<Config, unknown>;
  readonly #store: Store;
  readonly #report: (notice: Problem) => void;

  /** `report` hears of each save that has to be kept aside. */
  constructor(
    game: OpaqueGame<Config, unknown>,
    store: Store,
    report: (notice: Problem) => void = () => {},
  ) {
    this.#game = game;
    this.#store = store;
    this.#report = report;
  }

  /** The games that can be resumed, the last played first. */
  async unfinished(): Promise<Save<Config>[]> {
    await this.bringBack();
    const saves: Save<Config>[] = [];
    for (const entry of await this.#store.list(folderOf(this.#game, 'playing'))) {
      const save = await this.#readOrKeepAside(entry);
      if (!save) continue;
      // People and file-syncing tools rename and copy saves, but writes go to the record's own key.
      if (!(await this.#moveHome(entry.key, save.record, 'playing'))) {
        await this.#keepAside(entry.key, problemOf('copy', phrase('save.copy')));
        continue;
      }
      // A kill can come between saving the last move and changing the shelf.
      if (this.#game.isOver(save.state)) await this.#shelveFinished(save.record);
      else saves.push(save);
    }
    return saves.sort((a, b) => (playedAt(a.record) < playedAt(b.record) ? 1 : -1));
  }

  /**
   * Saves a game, unless another window has changed it since `stored` was read. Returns the game
   * as it is now saved: this one, or the other window's.
   */
  async write({ record, state, stored }: Save<Config>): Promise<Save<Config>> {
    const key = saveKey(this.#game, 'playing', record.id);
    const text = formatRecord(record);
    if (!(await this.#store.swap(key, stored, text))) {
      const theirs = await this.find(record.id);
      if (theirs && theirs.stored !== stored) return theirs;
      // The move reopens a finished game, or else the save has gone.
      if (theirs) await this.#store.move(saveKey(this.#game, 'finished', record.id), key);
      else if (await this.hasMoved(record.id)) throw fault(phrase('save.in-room'));
      if (!(await this.#store.swap(key, theirs?.stored, text))) throw fault(phrase('save.in-use'));
    }
    if (this.#game.isOver(state)) await this.#shelveFinished(record);
    return { record, state, stored: text };
  }

  async hasMoved(id: string): Promise<boolean> {
    return (await this.#store.load(saveKey(this.#game, 'moved', id))) !== undefined;
  }

  /** Removes those that have no move. A window that still shows one saves it again with its first. */
  async dropUnbegun(saves: readonly Save<Config>[]): Promise<void> {
    for (const { record, stored } of saves) {
      if (record.moves.length > 0 || stored === undefined) continue;
      await this.#store.remove?.(saveKey(this.#game, 'playing', record.id), stored);
    }
  }

  /** The game with this id, finished or not. */
  async find(id: string): Promise<Save<Config> | undefined> {
    for (const key of [saveKey(this.#game, 'playing', id), saveKey(this.#game, 'finished', id)]) {
      const text = await this.#store.load(key);
      if (text !== undefined) return this.#readOrKeepAside({ key, text });
    }
    return undefined;
  }

  /** What an older version kept aside as too new, or a person has mended, goes back to its shelf. */
  async bringBack(): Promise<void> {
    for (const { key, text } of await this.#store.list(folderOf(this.#game, 'aside'))) {
      const replayed = await this.#parse(text);
      if (!replayed.ok) continue;
      const { record, state } = replayed.value;
      await this.#moveHome(key, record, this.#game.isOver(state) ? 'finished' : 'playing');
    }
  }

  async #parse(text: string): Promise<Result<Replayed<Config, unknown>>> {
    await this.#game.load?.(text);
    return parseRecord(this.#game, text);
  }

  async #readOrKeepAside({ key, text }: Entry): Promise<Save<Config> | undefined> {
    const replayed = await this.#parse(text);
    if (replayed.ok) return { ...replayed.value, stored: text };
    await this.#keepAside(key, replayed.problem);
    return undefined;
  }

  async #keepAside(key: string, cause: Problem): Promise<void> {
    const aside = saveKey(this.#game, 'aside', `${key.split('/').at(-1)}-${freshSeed(6)}`);
    await this.#store.move(key, aside);
    const place = printable(this.#store.locate(aside));
    this.#report(problemOf(cause.code, phrase('save.kept-aside', { cause, place })));
  }

  /** Moves an entry to its record's own key. Returns false if another save has that id. */
  async #moveHome(key: string, { id }: GameRecord, shelf: Shelf): Promise<boolean> {
    const home = saveKey(this.#game, shelf, id);
    if (key === home) return true;
    if (await this.find(id)) return false;
    await this.#store.move(key, home);
    return true;
  }

  async #shelveFinished({ id }: GameRecord): Promise<void> {
    const [playing, finished] = [
      saveKey(this.#game, 'playing', id),
      saveKey(this.#game, 'finished', id),
    ];
    await this.#store.move(playing, finished);
    // A move takes whatever is there, and another window may just have reopened the game.
    const shelved = parseRecord(this.#game, (await this.#store.load(finished)) ?? '');
    if (shelved.ok && !this.#game.isOver(shelved.value.state)) {
      await this.#store.move(finished, playing);
    }
  }
}
