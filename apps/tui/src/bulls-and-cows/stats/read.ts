import { fail, ok, type Result } from '@parlour/engine';
import { readStats, type Stats } from '@parlour/engine/internal/bulls-and-cows';
import { printable } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { causeOf } from '../../cli/system-error.ts';
import { dataFolder } from '../../storage/data-folder.ts';
import { platform } from '../../storage/platform.ts';
import { today } from '../daily/days.ts';

/** The outcome of work on the stored games, with a fault of the disk as a sentence. */
export async function onDisk<Value>(work: Promise<Value>): Promise<Result<Value>> {
  try {
    return ok(await work);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === undefined) throw error;
    const folder = printable(dataFolder());
    return fail('storage', phrase('terminal.stats.unreachable', { folder, cause: causeOf(error) }));
  }
}

export function loadStats(): Promise<Result<Stats>> {
  return onDisk(readStats(platform.store, today()));
}
