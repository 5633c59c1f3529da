import { readFileSync } from 'node:fs';
import { unwrap, type Steps } from '@parlour/engine';
import type { PrintJob } from '@parlour/print/job';
import { printSteps } from '@parlour/print/pdf';
import type { OutputFile } from '../../cli/output-file.ts';

/**
 * Writes a job's PDF, all at once or not at all, yielding how many cards are done. A refusal
 * throws a `ProblemError`. This module holds the PDF library: import it on demand.
 */
export function* savePdfSteps(job: PrintJob, file: OutputFile): Steps<void> {
  file.save(unwrap(yield* printSteps(job, { figures: font('figures'), words: font('words') })));
}

function font(face: string): Uint8Array {
  // Relative to the bundle, whose files all lie in `apps/tui/dist`.
  const file = `../../../packages/print/public/fonts/${face}.ttf`;
  return readFileSync(new URL(file, import.meta.url));
}
