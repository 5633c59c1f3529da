import { constants, homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { ProblemError } from '@parlour/engine';
import { exportNight, fileStemOf } from '@parlour/engine/internal/night';
import { formatCommand } from '@parlour/engine/internal/shared';
import { say, t } from '@parlour/messages';
import { freshSeed } from '@parlour/rng/seed';
import { checkFile } from '../../cli/output-file.ts';
import { tell } from '../../cli/output.ts';
import { saveNightFile } from './files.ts';
import { isUnsaved, type Night } from './nights.ts';

/** If the program ends with the night unsaved, writes it wherever there is room, and fails. */
export function rescueOnExit(night: Night): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
  process.once('exit', () => {
    if (!isUnsaved(night)) return;
    process.exitCode ||= 2;
    rescue(night);
  });
}

function rescue(night: Night): void {
  const { record, view, over } = night.snapshot();
  const name = `${t('terminal.desk.rescue.name', { stem: fileStemOf(view, say) })}-${freshSeed(6)}.json`;
  for (const folder of ['.', homedir(), tmpdir()]) {
    const open = join(folder, name);
    try {
      const written = saveNightFile(
        exportNight(record),
        over,
        checkFile(t('terminal.desk.rescue.holds'), open),
      );
      tell(t('terminal.desk.rescue.written', { written }));
      return tell(formatCommand({ path: ['bingo', 'night'], options: { open } }));
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
    }
  }
  tell(t('terminal.desk.rescue.no-file', { flag: '--open' }));
  tell(exportNight(record));
}
