import { freshSeed, type Seed } from '@parlour/rng/seed';
import { playMove, type OpaqueGame, type Seat } from './game.ts';
import { checkFields } from './input.ts';
import { withVersion, type GameRecord } from './record.ts';
import { fail, ok, unwrap, type Problem, type Result } from './result.ts';
import { Saves, type Save } from './saves.ts';
import type { Store } from './store.ts';
import { printable, quote } from './words.ts';

/** What a front end lends the engine, which has no storage or clock of its own. */
export interface Platform {
  readonly store: Store;
  /** The time, as `Date.prototype.toISOString` writes it. */
  readonly now: () => string;
}

/** Which game to open. What is left out is taken from an unfinished game, or else made up. */
export interface Wish<Config> {
  /** Settings as `parseConfig` reads them. `open` throws a `ProblemError` if it refuses them. */
  readonly config?: Config | undefined;
  readonly seed?: Seed | undefined;
  /** The record to choose if several fit, such as the one that this window played last. */
  readonly id?: string | undefined;
  /** Starts a new game even if an unfinished one fits. */
  readonly fresh?: boolean;
}

/** A session at one moment. It never changes; each move makes a new one. */
export interface Snapshot<Config, View> {
  readonly record: GameRecord<Config>;
  readonly view: View;
  readonly over: boolean;
  /** What the player should know about saving. */
  readonly notices: readonly Problem[];
}

/** A game being played on this device, saved after every move. */
export class Session<Config, View> {
  readonly #game: OpaqueGame<Config, View>;
  readonly #saves: Saves<Config>;
  readonly #now: Platform['now'];
  readonly #listeners = new Set<() => void>();
  #notices: Problem[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  #save!: Save<Config>;
  #snapshot!: Snapshot<Config, View>;

  private constructor(game: OpaqueGame<Config, View>, { store, now }: Platform) {
    this.#game = game;
    this.#now = now;
    this.#saves = new Saves(game, store, (notice) => this.#notices.push(notice));
  }

  /** Resumes an unfinished game that fits the wish, or starts one. Works without storage too. */
  static async open<Config, View>(
    game: OpaqueGame<Config, View>,
    platform: Platform,
    asked: Wish<Config> = {},
  ): Promise<Session<Config, View>> {
    const wish = unwrap(parseWish(game, asked));
    const session = new Session(game, platform);
    const unfinished = await session.#saves.unfinished().catch((error: unknown) => {
      const message = `Earlier games could not be read (${causeOf(error)}).`;
      session.#notices.push({ code: 'unread', message });
      return [];
    });
    const resumed = wish.fresh ? undefined : chooseSave(unfinished, wish);
    session.#show(resumed ?? (await session.#write(newSave(game, wish, platform.now()))));
    return session;
  }

  /** Opens one stored game, finished or not, if it is there. */
  static async reopen<Config, View>(
    game: OpaqueGame<Config, View>,
    platform: Platform,
    id: string,
  ): Promise<Session<Config, View> | undefined> {
    const session = new Session(game, platform);
    const save = await session.#saves.find(id).catch(() => undefined);
    if (save) session.#show(save);
    return save && session;
  }

  /** The present moment. With `subscribe`, this suits React's `useSyncExternalStore`. */
  readonly snapshot = (): Snapshot<Config, View> => this.#snapshot;

  /** Calls `listener` after each change, until the returned function is called. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Plays a move: it is saved first and shown after. Moves run in the order they were made. */
  play(text: string, by: Seat = 0): Promise<Result<View>> {
    return this.#inTurn(() => this.#playNow(text, by));
  }

  /** Catches up with moves that another window has saved. */
  refresh(): Promise<void> {
    return this.#inTurn(async () => {
      const save = await this.#saves.find(this.#save.record.id).catch(() => undefined);
      if (save && save.stored !== this.#save.stored) this.#show(save);
    });
  }

  /** The game as someone else may see it. */
  viewFor(viewer: Seat | 'audience'): View {
    return this.#game.view(this.#save.state, viewer);
  }

  /** Clears the notices that the player has seen. */
  dismissNotices(): void {
    this.#notices = [];
    this.#show(this.#save);
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #playNow(text: string, by: Seat): Promise<Result<View>> {
    const { state, stored } = this.#save;
    const before = withVersion(this.#save.record, this.#game.version);
    const next = playMove(this.#game, state, text, by);
    if (next.ok) {
      const record = { ...before, moves: [...before.moves, { by, text, at: this.#now() }] };
      const saved = await this.#write({ record, state: next.value, stored });
      this.#show(saved);
      if (saved.record === record) return ok(this.#snapshot.view);
    } else {
      const latest = await this.#saves.find(before.id).catch(() => undefined);
      if (!latest || latest.stored === stored) return next;
      this.#show(latest);
      // A move that has become possible is still not made: its player has not seen what it would do.
      const again = playMove(this.#game, latest.state, text, by);
      if (!again.ok) return again;
    }
    return fail(
      'moved-on',
      'This game moved on in another window. It is up to date now; try again.',
    );
  }

  /** A failed write costs nothing but a notice: the next one holds the whole record again. */
  async #write(save: Save<Config>): Promise<Save<Config>> {
    this.#notices = this.#notices.filter(({ code }) => code !== 'unsaved');
    try {
      return await this.#saves.write(save);
    } catch (error) {
      const message = `You can play on, but this game is not being saved (${causeOf(error)}).`;
      // Storage that can be neither read nor written deserves one notice, not two.
      this.#notices = this.#notices.filter(({ code }) => code !== 'unread');
      this.#notices.push({ code: 'unsaved', message });
      return save;
    }
  }

  #show(save: Save<Config>): void {
    this.#save = save;
    this.#snapshot = {
      record: save.record,
      view: this.#game.view(save.state, 0),
      over: this.#game.isOver(save.state),
      notices: [...this.#notices],
    };
    for (const listener of this.#listeners) listener();
  }
}

function causeOf(error: unknown): string {
  return printable(error instanceof Error ? error.message : String(error));
}

/** Completes the config, and puts its keys in the order in which records hold them. */
function parseWish<Config>(
  game: OpaqueGame<Config, unknown>,
  wish: Wish<Config>,
): Result<Wish<Config>> {
  const stranger = checkFields(wish, ['config', 'seed', 'id', 'fresh']);
  if (stranger) return stranger;
  if (wish.seed !== undefined && typeof wish.seed !== 'string') {
    return fail('not-text', `A seed must be text, not ${quote(wish.seed)}.`);
  }
  const config = wish.config === undefined ? ok(undefined) : game.parseConfig(wish.config);
  return config.ok ? ok({ ...wish, config: config.value }) : config;
}

function chooseSave<Config>(
  unfinished: readonly Save<Config>[],
  { config, seed, id }: Wish<Config>,
): Save<Config> | undefined {
  const fitting = unfinished.filter(
    ({ record }) =>
      (seed === undefined || record.seed === seed) &&
      (config === undefined || JSON.stringify(record.config) === JSON.stringify(config)),
  );
  return (
    fitting.find(({ record }) => record.id === id) ??
    fitting.find(({ record }) => record.moves.length > 0) ??
    fitting[0]
  );
}

function newSave<Config>(
  game: OpaqueGame<Config, unknown>,
  { config = unwrap(game.parseConfig({})), seed = freshSeed() }: Wish<Config>,
  startedAt: string,
): Save<Config> {
  const { version, id } = game;
  const record = { version, id: freshSeed(), game: id, config, seed, startedAt, moves: [] };
  return { record, state: game.start(config, seed), stored: undefined };
}
