import { unwrap } from '@parlour/engine';
import {
  exportHistory,
  importHistory,
  MAX_HISTORY_BYTES,
} from '@parlour/engine/internal/bulls-and-cows';
import { errorOf, printable } from '@parlour/engine/internal/shared';
import { phrase, say, t } from '@parlour/messages';
import type { CommonFlags } from '../../cli/flags.ts';
import { readText } from '../../cli/input.ts';
import { consentOf, prepareFile } from '../../cli/output-file.ts';
import { print, printJson, tell } from '../../cli/output.ts';
import { dataFolder } from '../../storage/data-folder.ts';
import { platform } from '../../storage/platform.ts';
import { onDisk } from './read.ts';

/** Writes every finished game to a history file, or to stdout for `-`. */
export async function exportTo(file: string, { json, force }: CommonFlags): Promise<void> {
  const { games, text, warning } = unwrap(await onDisk(exportHistory(platform.store)));
  if (warning) tell(say(warning));
  const { name, save } = await prepareFile(
    phrase('terminal.stats.the-history'),
    file,
    (existing) => {
      if (games > 0) return consentOf(force)(existing);
      const folder = printable(dataFolder());
      const why = phrase('terminal.stats.nothing-to-export', { file: existing, folder });
      throw errorOf('no-games', why);
    },
  );
  save(text);
  if (file === '-') return;
  if (json) printJson({ exported: games });
  else print(t('terminal.stats.exported', { games, file: name }));
}

/** Adds the games of a history file, or of stdin for `-`. */
export async function importFrom(file: string, asJson: boolean): Promise<void> {
  const text = await readText(file, MAX_HISTORY_BYTES);
  const { added, known, report } = unwrap(
    unwrap(await onDisk(importHistory(platform.store, text))),
  );
  if (asJson) printJson({ added, known });
  else print(say(report));
}
