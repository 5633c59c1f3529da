import { formatRecord, type GameRecord } from '@parlour/engine/record';
import { folderOf } from '@parlour/engine/saves';
import { tell } from '../cli/output.ts';
import { causeOf } from '../cli/system-error.ts';
import { platform } from './platform.ts';

/** Stores a game that was finished without a session. A failure costs only a message. */
export async function shelveFinished(record: GameRecord): Promise<void> {
  const key = `${folderOf({ id: record.game }, 'finished')}/${record.id}`;
  await platform.store
    .swap(key, undefined, formatRecord(record))
    .catch((error: unknown) => tell(`This game could not be saved: ${causeOf(error)}.`));
}
