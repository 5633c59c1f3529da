import type { NightClient } from '@parlour/client/internal/night';
import { unwrap } from '@parlour/engine';
import { fileStemOf, winnersAsCsv, type NightView } from '@parlour/engine/internal/night';
import type { OutputFile } from '../../cli/output-file.ts';

export interface NightOutput {
  readonly title: string;
  readonly nameFor: (view: NightView) => string;
  /** Writes the night as it is now and says so, or throws a `ProblemError`. */
  readonly write: (night: NightClient, file: OutputFile) => Promise<string>;
}

/** The whole record, which `bingo audit` checks and either front end opens. */
export const NIGHT_FILE: NightOutput = {
  title: "The night's file",
  nameFor: (view) => `${fileStemOf(view)}.json`,
  write: async (night, file) =>
    saveNightFile(unwrap(await night.file()), night.snapshot().over, file),
};

export const WINNERS_FILE: NightOutput = {
  title: "The winners' list",
  nameFor: (view) => `${fileStemOf(view)}-winners.csv`,
  async write(night, file) {
    file.save(winnersAsCsv(unwrap(await night.refresh())));
    return `The winners' list is in ${file.name}.`;
  },
};

export function saveNightFile(text: string, isClosed: boolean, file: OutputFile): string {
  file.save(text, { isPrivate: !isClosed });
  const warning = isClosed
    ? ''
    : ' Keep it private until the night is closed: it holds every ball.';
  return `The night's file is in ${file.name}.${warning}`;
}
