import { parseWholeNumber, unwrap } from '@parlour/engine';
import { countSerials, MAX_SERIES, type SerialTicket } from '@parlour/engine/internal/bingo';
import { errorOf } from '@parlour/engine/internal/shared';
import { phrase, t } from '@parlour/messages';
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
    const why = phrase('terminal.print.needs-seed', { flag: '--seed' });
    throw errorOf('needs-seed', why);
  }
  const job = unwrap(parsePrintJob({ ...flags, ...rangeFrom(flags), series }));
  if (file === '-' && (flags.json || flags.csv || process.stdout.isTTY)) {
    const why = phrase('terminal.print.needs-stdout', { flag: '--pdf -' });
    throw errorOf('unwritable', why);
  }
  const output = await prepareFile(t('terminal.print.the-cards'), file, consentOf(flags.force));
  const { saveCardsSteps } = await import('./save.ts');
  withProgress(t('terminal.print.making'), countSerials(job.serials), saveCardsSteps(job, output));
  tell(t('terminal.print.wrote', { cards: describeJob(job), file: output.name }));
  return dealJob(job);
}

/** `--from` turns a count into a range of serials. */
function rangeFrom({ count, from }: TicketFlags): { count?: undefined; serials?: string } {
  if (from === undefined || count === undefined) return {};
  const cards = unwrap(parseWholeNumber(count, phrase('screen.print.count'), 1, MAX_SERIES));
  const first = unwrap(
    parseWholeNumber(from, phrase('terminal.tickets.first'), 1, MAX_SERIES - cards + 1),
  );
  return { count: undefined, serials: `${first}-${first + cards - 1}` };
}
