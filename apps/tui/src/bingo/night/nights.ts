import { readdirSync, statSync, unwatchFile, utimesSync, watchFile } from 'node:fs';
import { dirname, parse } from 'node:path';
import type { RoomSeat } from '@parlour/client/internal/rooms';
import { Session, type Problem } from '@parlour/engine';
import {
  nightGame,
  storedTitle,
  type NightConfig,
  type NightView,
} from '@parlour/engine/internal/night';
import { fitsWish, folderOf, Saves, type Shelf } from '@parlour/engine/internal/shared';
import type { Seed } from '@parlour/rng/seed';
import { platform } from '../../storage/platform.ts';

const WATCH_MS = 200;

export type Night = Session<NightConfig, NightView>;

/** Which night to host. With nothing given, it is the open one. */
export interface NightWish {
  readonly id?: string | undefined;
  readonly config?: NightConfig | undefined;
  readonly seed?: Seed | undefined;
  readonly fresh?: boolean | undefined;
  /** The server that holds the night as a room, and perhaps that room's code. */
  readonly server?: { readonly origin: string; readonly code?: string } | undefined;
  /** A seat that has just been taken in a room. */
  readonly seat?: RoomSeat;
}

/** Looks for a saved night that fits a wish. Of several, it takes the one that was hosted last. */
export async function findNight(
  wish: NightWish,
): Promise<{ night: Night | undefined; notices: readonly Problem[] }> {
  const { id, config, seed, fresh } = wish;
  if (id !== undefined) {
    markHosted(id);
    return { night: await reopenNight(id), notices: [] };
  }
  const notices: Problem[] = [];
  const saves = new Saves(nightGame, platform.store, (notice) => notices.push(notice));
  // A store that cannot be read cannot be written either, which the new night will report.
  const open = fresh ? [] : await saves.unfinished().catch(() => []);
  // Older saves hold the usual title in place of none.
  const titled = config && {
    ...wish,
    config: { ...config, title: storedTitle(config.title) },
  };
  const fitting = open.filter(
    ({ record }) => fitsWish(record, wish) || (titled && fitsWish(record, titled)),
  );
  const latest = lastHosted(['playing']).find(({ id }) =>
    fitting.some(({ record }) => record.id === id),
  );
  if (latest && (config ?? seed) !== undefined) markHosted(latest.id);
  return { night: latest && (await reopenNight(latest.id)), notices };
}

/** Starts a night. Any other stays as it is. */
export function startNight({ config, seed }: NightWish): Promise<Night> {
  return Session.open(nightGame, platform, { config, seed, fresh: true });
}

/** A night that is saved only by its first move, so that looking leaves nothing behind. */
export function draftNight({ seed }: NightWish): Promise<Night> {
  return Session.open(nightGame, platform, { seed, fresh: true, keep: false });
}

export function isUnsaved(night: Night): boolean {
  return night.snapshot().notices.some(({ code }) => code === 'unsaved');
}

/** Calls `listener` whenever an open night's save changes or leaves its shelf. */
export function watchSave(night: Night, listener: () => void): () => void {
  const file = fileOf('playing', night.snapshot().record.id);
  watchFile(file, { interval: WATCH_MS, persistent: false }, listener);
  return () => unwatchFile(file, listener);
}

export function reopenNight(id: string): Promise<Night | undefined> {
  return Session.reopen(nightGame, platform, id);
}

/** The nights on some shelves by the time of their files, latest first. It replays none. */
export function lastHosted(shelves: readonly Shelf[]): { id: string; shelf: Shelf; at: number }[] {
  const timed = shelves.flatMap((shelf) => {
    try {
      return readdirSync(dirname(fileOf(shelf, 'any')))
        .map((name) => parse(name))
        .filter(({ ext }) => ext === '.json')
        .map(({ name: id }) => ({ id, shelf, at: statSync(fileOf(shelf, id)).mtimeMs }));
    } catch {
      return [];
    }
  });
  return timed.sort((one, other) => other.at - one.at);
}

/** Makes an open night the one that a projector follows and that `bingo night` resumes. */
function markHosted(id: string): void {
  try {
    utimesSync(fileOf('playing', id), new Date(), new Date());
  } catch {
    // It is closed or unsaved, so there is nothing to follow.
  }
}

function fileOf(shelf: Shelf, id: string): string {
  return platform.store.locate(`${folderOf(nightGame, shelf)}/${id}`);
}
