import type { OpaqueGame } from './game.ts';
import { parseRecord, playedAt, type GameRecord } from './record.ts';
import { folderOf, Saves, type Shelf } from './saves.ts';
import type { Store } from './store.ts';

export interface Shelved<Config, View> {
  readonly record: GameRecord<Config>;
  readonly view: View;
}

export interface ShelfContents<Config, View> {
  /** Oldest first. */
  readonly games: Shelved<Config, View>[];
  /** How many entries are damaged or from a newer version. They are left as they are. */
  readonly unreadable: number;
}

/** Replays every game on a shelf, with any kept aside that now opens. A copied file counts once. */
export async function readShelf<Config, View>(
  game: OpaqueGame<Config, View>,
  store: Store,
  shelf: Shelf,
): Promise<ShelfContents<Config, View>> {
  await new Saves(game, store).bringBack();
  const texts = new Set((await store.list(folderOf(game, shelf))).map(({ text }) => text));
  const games: Shelved<Config, View>[] = [];
  for (const text of texts) {
    await game.load?.(text);
    const replayed = parseRecord(game, text);
    if (!replayed.ok) continue;
    games.push({ record: replayed.value.record, view: game.view(replayed.value.state, 0) });
  }
  return { games: games.sort(oldestFirst), unreadable: texts.size - games.length };
}

export function oldestFirst(
  { record: one }: { record: GameRecord },
  { record: other }: { record: GameRecord },
): number {
  return Number(playedAt(one) > playedAt(other)) - Number(playedAt(one) < playedAt(other));
}
