import { phrase } from '@parlour/messages';
import { freshSeed, type Seed } from '@parlour/rng/seed';
import pLimit from 'p-limit';
import { reasonOf } from './faults.ts';
import { playMove, type OpaqueGame, type Seat } from './game.ts';
import { checkFields, fieldsOf, mustBe } from './input.ts';
import { Observable } from './observable.ts';
import { continues, renamed, withVersion, type GameRecord } from './record.ts';
import { fail, ok, problemOf, unwrap, type Problem, type Result } from './result.ts';
import { Saves, type Save } from './saves.ts';
import type { Store } from './store.ts';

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
  readonly fresh?: boolean | undefined;
  /** With `false`, a new game is not saved until its first move. */
  readonly keep?: boolean;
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
export class Session<Config, View> extends Observable<Snapshot<Config, View>> {
  readonly #game: OpaqueGame<Config, View>;
  readonly #saves: Saves<Config>;
  readonly #store: Store;
  readonly #now: Platform['now'];
  readonly #queue = pLimit(1);
  #notices: Problem[];
  #save: Save<Config>;
  /** Kept apart from the `unsaved` notice, which the player can dismiss. */
  #hasUnsavedMoves = false;

  private constructor(
    game: OpaqueGame<Config, View>,
    { store, now }: Platform,
    save: Save<Config>,
    notices: Problem[],
  ) {
    super(snapshotOf(game, save, notices));
    this.#game = game;
    this.#saves = new Saves(game, store, (notice) => this.#notices.push(notice));
    this.#store = store;
    this.#now = now;
    this.#notices = notices;
    this.#save = save;
  }

  /** Resumes an unfinished game that fits the wish, or starts one. Works without storage too. */
  static async open<Config, View>(
    game: OpaqueGame<Config, View>,
    platform: Platform,
    asked: Wish<Config> = {},
  ): Promise<Session<Config, View>> {
    await game.load?.(fieldsOf(asked).config);
    const wish = unwrap(parseWish(game, asked));
    const notices: Problem[] = [];
    const saves = new Saves(game, platform.store, (notice) => notices.push(notice));
    const unfinished = await saves.unfinished().catch((error: unknown) => {
      const why = phrase('save.unread', { cause: reasonOf(error) });
      notices.push(problemOf('unread', why));
      return [];
    });
    const save = chooseSave(unfinished, wish) ?? newSave(game, wish, platform.now());
    const session = new Session(game, platform, save, notices);
    // A game is saved as it is dealt, so that a restart shows the same card, secret and settings.
    if (save.stored === undefined && wish.keep !== false) {
      session.#show((await session.#write(save)) ?? save);
      // The latest stays, since it may be on show in another window.
      if (game.dropsUnbegun) await saves.dropUnbegun(unfinished.slice(1)).catch(() => undefined);
    }
    return session;
  }

  /** Opens one stored game, finished or not, if it is there. */
  static async reopen<Config, View>(
    game: OpaqueGame<Config, View>,
    platform: Platform,
    id: string,
  ): Promise<Session<Config, View> | undefined> {
    const saves = new Saves(game, platform.store);
    await saves.bringBack().catch(() => undefined);
    const save = await saves.find(id).catch(() => undefined);
    return save && new Session(game, platform, save, []);
  }

  /** Plays a move: it is saved first and shown after. Moves run in the order they were made. */
  readonly play = (text: string, by: Seat = 0): Promise<Result<View>> =>
    this.#queue(() => this.#playNow(text, by));

  /** Catches up with moves that another window has saved. No move made here is lost by it. */
  readonly refresh = (): Promise<Result<View>> =>
    this.#queue(() => this.#catchUp()).then(() => ok(this.snapshot().view));

  /** Keeps up with other windows by itself, if the store can tell, until the returned function is called. */
  follow(): () => void {
    const isOurs = (key: string): boolean => key.endsWith(`/${this.#save.record.id}`);
    return this.#store.watch?.((key) => isOurs(key) && void this.refresh()) ?? (() => {});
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

  async #playNow(text: string, by: Seat): Promise<Result<View>> {
    const { state, stored } = this.#save;
    const next = playMove(this.#game, state, text, by);
    if (next.ok) {
      const before = withVersion(this.#save.record, this.#game.version);
      const record = { ...before, moves: [...before.moves, { by, text, at: this.#now() }] };
      const ours = { record, state: next.value, stored };
      const saved = await this.#write(ours);
      if (!saved && (await this.#saves.hasMoved(record.id).catch(() => false))) {
        this.#dropNotice('unsaved');
        return fail('in-room', phrase('save.in-room'));
      }
      const isTheirs = saved !== undefined && saved.record !== record;
      if (!isTheirs || !(await this.#switchTo(saved))) {
        this.#hasUnsavedMoves = saved?.record !== record;
        this.#show(saved?.record === record ? saved : ours);
        return ok(this.snapshot().view);
      }
    } else {
      if (!(await this.#catchUp())) return next;
      // A move that has become possible is still not made: its player has not seen what it would do.
      const again = playMove(this.#game, this.#save.state, text, by);
      if (!again.ok) return again;
    }
    return fail('moved-on', phrase('save.moved-on'));
  }

  /** Returns whether the game changed. */
  async #catchUp(): Promise<boolean> {
    const latest = await this.#saves.find(this.#save.record.id).catch(() => undefined);
    if (!latest || latest.stored === this.#save.stored) return false;
    if (await this.#switchTo(latest)) return true;
    // The game stays, but its notices have changed.
    this.#show(this.#save);
    return false;
  }

  /**
   * Shows another window's save, after keeping any moves that only this one has as a game of their
   * own. If they cannot be kept, it stays on them and returns false.
   */
  async #switchTo(theirs: Save<Config>): Promise<boolean> {
    const { record, state } = this.#save;
    if (this.#hasUnsavedMoves && !continues(theirs.record, record)) {
      const copy = await this.#write({ record: renamed(record), state, stored: undefined });
      if (!copy) return false;
      this.#notices.push(
        problemOf('kept-apart', phrase('save.kept-apart', { id: copy.record.id })),
      );
    }
    this.#hasUnsavedMoves = false;
    this.#dropNotice('unsaved');
    this.#show(theirs);
    return true;
  }

  /** A failed write gives nothing but a notice: the next one holds the whole record again. */
  async #write(save: Save<Config>): Promise<Save<Config> | undefined> {
    this.#dropNotice('unsaved');
    try {
      return await this.#saves.write(save);
    } catch (error) {
      const why = phrase('save.unsaved', { cause: reasonOf(error) });
      // Storage that can be neither read nor written deserves one notice, not two.
      this.#dropNotice('unread');
      this.#notices.push(problemOf('unsaved', why));
      return undefined;
    }
  }

  #dropNotice(code: string): void {
    this.#notices = this.#notices.filter((notice) => notice.code !== code);
  }

  #show(save: Save<Config>): void {
    this.#save = save;
    this.update(snapshotOf(this.#game, save, this.#notices));
  }
}

/** Whether a wish would resume this game, if it is unfinished. Its config must be a parsed one. */
export function fitsWish<Config>(
  record: GameRecord<Config>,
  { config, seed, fresh }: Wish<Config>,
): boolean {
  return (
    !fresh &&
    (seed === undefined || record.seed === seed) &&
    (config === undefined || JSON.stringify(record.config) === JSON.stringify(config))
  );
}

function snapshotOf<Config, View>(
  game: OpaqueGame<Config, View>,
  { record, state }: Save<Config>,
  notices: readonly Problem[],
): Snapshot<Config, View> {
  return { record, view: game.view(state, 0), over: game.isOver(state), notices: [...notices] };
}

/** Completes the config, and puts its keys in the order in which records hold them. */
function parseWish<Config>(
  game: OpaqueGame<Config, unknown>,
  wish: Wish<Config>,
): Result<Wish<Config>> {
  const unknownField = checkFields(wish, ['config', 'seed', 'id', 'fresh', 'keep']);
  if (unknownField) return unknownField;
  if (wish.seed !== undefined && typeof wish.seed !== 'string') {
    return fail('not-text', mustBe(phrase('argument.seed'), phrase('input.text'), wish.seed));
  }
  const config = wish.config === undefined ? ok(undefined) : game.parseConfig(wish.config);
  return config.ok ? ok({ ...wish, config: config.value }) : config;
}

function chooseSave<Config>(
  unfinished: readonly Save<Config>[],
  wish: Wish<Config>,
): Save<Config> | undefined {
  const fitting = unfinished.filter(({ record }) => fitsWish(record, wish));
  return (
    fitting.find(({ record }) => record.id === wish.id) ??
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
