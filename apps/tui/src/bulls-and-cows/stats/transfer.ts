import {
  exportHistory,
  importHistory,
  MAX_HISTORY_BYTES,
} from '@parlour/engine/bulls-and-cows/stats/transfer';
import { unwrap } from '@parlour/engine/result';
import { counted, printable } from '@parlour/engine/words';
import { readText } from '../../cli/input.ts';
import { prepareFile } from '../../cli/output-file.ts';
import { print, printJson, tell } from '../../cli/output.ts';
import { platform } from '../../storage/platform.ts';
import { onDisk } from './read.ts';

/** Writes every finished game to a history file, or to stdout for `-`. */
export async function exportTo(file: string, asJson: boolean): Promise<void> {
  const save = file !== '-' && prepareFile('--export', file);
  const { games, text, warning } = unwrap(await onDisk(exportHistory(platform.store)));
  if (warning) tell(warning);
  if (!save) return void process.stdout.write(text);
  save(text);
  if (asJson) printJson({ exported: games });
  else print(`Exported ${counted(games, 'game')} to ${printable(file)}.`);
}

/** Adds the games of a history file, or of stdin for `-`. */
export async function importFrom(file: string, asJson: boolean): Promise<void> {
  const text = await readText(file, MAX_HISTORY_BYTES);
  const { added, known, message } = unwrap(
    unwrap(await onDisk(importHistory(platform.store, text))),
  );
  if (asJson) printJson({ added, known });
  else print(message);
}
