import { parseWholeNumber, ProblemError, unwrap } from '@parlour/engine';
import { countSerials, MAX_SERIES, type SerialTicket } from '@parlour/engine/internal/bingo';
import { parsePrintJob } from '@parlour/print/job';
import { dealJob, describeJob } from '@parlour/print/pages';
import type { Seed } from '@parlour/rng/seed';
import { consentOf, prepareFile } from '../../cli/output-file.ts';
import { tell } from '../../cli/output.ts';
import { withProgress } from '../../cli/progress.ts';
import type { TicketFlags } from './flags.ts';

export async function printTickets(
  flags: TicketFlags,
  series: Seed,
  file: string,
): Promise<SerialTicket[]> {
  if (flags.serials !== undefined && flags.seed === undefined) {
    const message = 'A reprint needs --seed, with the series code that is on the cards.';
    throw new ProblemError({ code: 'needs-seed', message });
  }
  const job = unwrap(parsePrintJob({ ...flags, ...rangeFrom(flags), series }));
  if (file === '-' && (flags.json || flags.csv || process.stdout.isTTY)) {
    const message = '--pdf - needs stdout to itself, in a pipe or a file.';
    throw new ProblemError({ code: 'unwritable', message });
  }
  const output = await prepareFile('the cards', file, consentOf(flags.force));
  const { savePdfSteps } = await import('./save.ts');
  withProgress('Making cards', countSerials(job.serials), savePdfSteps(job, output));
  tell(`Wrote ${describeJob(job)} to ${output.name}.`);
  return dealJob(job);
}

/** `--from` turns a count into a range of serials. */
function rangeFrom({ count, from }: TicketFlags): { count?: undefined; serials?: string } {
  if (from === undefined || count === undefined) return {};
  const cards = unwrap(parseWholeNumber(count, 'The number of cards', 1, MAX_SERIES));
  const first = unwrap(parseWholeNumber(from, 'The first serial', 1, MAX_SERIES - cards + 1));
  return { count: undefined, serials: `${first}-${first + cards - 1}` };
}
