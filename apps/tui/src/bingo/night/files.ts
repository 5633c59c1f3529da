import { exportNight, fileStemOf, winnersAsCsv } from '@parlour/engine/internal/night';
import type { OutputFile } from '../../cli/output-file.ts';
import type { Night } from './nights.ts';

/** A file that a night can be saved as. */
export interface NightOutput {
  readonly title: string;
  readonly nameFor: (night: Night) => string;
  /** Writes the file and says so, or throws a `ProblemError`. */
  readonly write: (night: Night, file: OutputFile) => string;
}

/** The whole record, which `bingo audit` checks and either front end opens. */
export const NIGHT_FILE: NightOutput = {
  title: "The night's file",
  nameFor: (night) => `${fileStemOf(night.snapshot().view)}.json`,
  write(night, file) {
    const { record, over } = night.snapshot();
    file.save(exportNight(record), { isPrivate: !over });
    const warning = over ? '' : ' Keep it private until the night is closed: it holds every ball.';
    return `The night's file is in ${file.name}.${warning}`;
  },
};

/** Who won what, for a spreadsheet. */
export const WINNERS_FILE: NightOutput = {
  title: "The winners' list",
  nameFor: (night) => `${fileStemOf(night.snapshot().view)}-winners.csv`,
  write(night, file) {
    file.save(winnersAsCsv(night.snapshot().view));
    return `The winners' list is in ${file.name}.`;
  },
};
