import { unwrap, type Steps } from '@parlour/engine';
import { phrase, type Words } from '@parlour/messages';
import { warnOfDecks } from '@parlour/print/decks/warnings';
import { htmlSteps } from '@parlour/print/html';
import { picturesOf, type Job } from '@parlour/print/job';
import { measureIn, printSteps } from '@parlour/print/pdf';
import { estimate } from '@parlour/print/scripts';
import type { OutputFile } from '../../cli/output-file.ts';
import { warnOfUrl } from './address.ts';
import { readFonts } from './fonts.ts';

/**
 * Writes a job's PDF, or a page for a browser to print if the file's name ends in `.html`. It does
 * so all at once or not at all, yielding how many cards are done, and gives what to know before
 * printing it. A refusal throws a `ProblemError`. This module holds the PDF library: import it on demand.
 */
export function* saveCardsSteps(job: Job, file: OutputFile): Steps<Words[]> {
  const fonts = readFonts();
  const isPage = /\.html?$/i.test(file.name);
  if (isPage) file.save(unwrap(yield* htmlSteps(job, fonts.figures)));
  else file.save(unwrap(yield* printSteps(job, fonts)));
  const { twins, tooSmall } = warnOfDecks(job, isPage ? estimate : measureIn(fonts));
  return [
    warnOfUrl(job),
    ...twins,
    tooSmall,
    picturesOf(job).length > 0 ? phrase('terminal.print.names-only') : undefined,
  ].filter((warning) => warning !== undefined);
}
