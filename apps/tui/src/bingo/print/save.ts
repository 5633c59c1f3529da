import { unwrap, type Steps } from '@parlour/engine';
import { FONTS } from '@parlour/print/fonts';
import type { PrintJob } from '@parlour/print/job';
import { printSteps } from '@parlour/print/pdf';
import type { OutputFile } from '../../cli/output-file.ts';

/**
 * Writes a job's PDF, all at once or not at all, yielding how many cards are done. A refusal
 * throws a `ProblemError`. This module holds the PDF library and the fonts: import it on demand.
 */
export function* savePdfSteps(job: PrintJob, file: OutputFile): Steps<void> {
  file.save(unwrap(yield* printSteps(job, FONTS)));
}
