import { parseWholeNumber, unwrap } from '@parlour/engine';
import { MAX_SERIES, type Format, type SerialTicket } from '@parlour/engine/internal/bingo';
import { errorOf } from '@parlour/engine/internal/shared';
import { phrase, say, t } from '@parlour/messages';
import { countCards, type Job } from '@parlour/print/job';
import { dealJob, describeJob } from '@parlour/print/pages';
import { parsePrintJob } from '@parlour/print/parse-job';
import type { Seed } from '@parlour/rng/seed';
import { consentOf, prepareFile, type OutputFile } from '../../cli/output-file.ts';
import { tell } from '../../cli/output.ts';
import { withProgress } from '../../cli/progress.ts';
import { usualUrl } from './address.ts';
import type { TicketFlags } from './flags.ts';

export async function printTickets(
  flags: TicketFlags,
  { id: format, deck }: Format,
  series: Seed,
  file: string,
): Promise<SerialTicket[]> {
  if (flags.serials !== undefined && flags.seed === undefined) {
    const why = phrase('terminal.print.needs-seed', { flag: '--seed' });
    throw errorOf('needs-seed', why);
  }
  const fields = { url: usualUrl(), ...flags, ...rangeFrom(flags), series };
  const job = unwrap(parsePrintJob(fields, { format, deck }));
  await writeJob(job, await prepareCardsFile(file, flags));
  return dealJob(job);
}

/** The file that `--pdf` names, once it is known that it may be written. */
export function prepareCardsFile(
  file: string,
  flags: Pick<TicketFlags, 'json' | 'csv' | 'force'>,
): Promise<OutputFile> {
  if (file === '-' && (flags.json || flags.csv || process.stdout.isTTY)) {
    const why = phrase('terminal.print.needs-stdout', { flag: '--pdf -' });
    throw errorOf('unwritable', why);
  }
  return prepareFile(t('terminal.print.the-cards'), file, consentOf(flags.force));
}

/** Writes a job for a command, which tells of its progress on stderr. */
export async function writeJob(job: Job, output: OutputFile): Promise<void> {
  const { saveCardsSteps } = await import('./save.ts');
  const warnings = withProgress(
    t('terminal.print.making'),
    countCards(job),
    saveCardsSteps(job, output),
  );
  tell(t('terminal.print.wrote', { cards: describeJob(job), file: output.name }));
  for (const warning of warnings) tell(say(warning));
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
