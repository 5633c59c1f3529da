import { unwrap, type Steps } from '@parlour/engine';
import { htmlSteps } from '@parlour/print/html';
import type { Job } from '@parlour/print/job';
import { printSteps } from '@parlour/print/pdf';
import type { OutputFile } from '../../cli/output-file.ts';
import { readFonts } from './fonts.ts';

/**
 * Writes a job's PDF, or a page for a browser to print if the file's name ends in `.html`. It does
 * so all at once or not at all, yielding how many cards are done. A refusal throws a
 * `ProblemError`. This module holds the PDF library: import it on demand.
 */
export function* saveCardsSteps(job: Job, file: OutputFile): Steps<void> {
  const fonts = readFonts();
  if (/\.html?$/i.test(file.name)) file.save(unwrap(yield* htmlSteps(job, fonts.figures)));
  else file.save(unwrap(yield* printSteps(job, fonts)));
}
