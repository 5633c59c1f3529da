import { deriveSeed } from '@parlour/rng/stream';
import { formatRecord, parseRecord, type GameRecord } from '../../../record.ts';
import type { Store } from '../../../store.ts';
import type { NightConfig } from '../config.ts';
import { nightGame } from '../game.ts';
import { entriesOf } from './library.ts';

/** Where a deleted night's record is kept. No other record has that key, so none replaces it. */
export function keyOfDeleted(record: GameRecord): string {
  return `${nightGame.id}/deleted/${record.id}-${deriveSeed(formatRecord(record), 'id').slice(0, 6)}`;
}

/**
 * Deletes a night and gives its record, or nothing if it is not there. It only moves, so it needs no
 * free space: the record stays under {@link keyOfDeleted}, for `importNight` to bring back.
 */
export async function deleteNight(
  store: Store,
  id: string,
): Promise<GameRecord<NightConfig> | undefined> {
  // A file-syncing tool leaves copies under other names. All are kept, and the longest is given.
  const copies = (await entriesOf(store))
    .flatMap(({ key, text }) => {
      const night = parseRecord(nightGame, text);
      return night.ok && night.value.record.id === id ? { key, record: night.value.record } : [];
    })
    .sort((one, other) => one.record.moves.length - other.record.moves.length);
  for (const { key, record } of copies) await store.move(key, keyOfDeleted(record));
  return copies.at(-1)?.record;
}
