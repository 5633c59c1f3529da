import { finish, ok, type Result } from '@parlour/engine';
import { formatOf, ticketsAsCsv } from '@parlour/engine/internal/bingo';
import type { Device } from '@parlour/print/images';
import { decksOf, isBooks, type Job } from '@parlour/print/job';
import { dealJob } from '@parlour/print/pages';
import { serveJob } from '../../ui/job/serve-job.ts';
import { loadFonts } from './fonts.ts';

export interface Order {
  readonly job: Job;
  /** Books come only as a PDF. */
  readonly kind: 'pdf' | 'csv';
  readonly pictures?: Device['pictures'];
}

serveJob<Order, number, Result<File>>(async function* ({ job, kind, pictures }, report) {
  const [first, last] = [job.serials[0]![0], job.serials.at(-1)![1]];
  const stem = `bingo-${isBooks(job) ? 'books' : job.format}-${first}-${last}`;
  if (kind === 'csv' && !isBooks(job)) {
    const table = ticketsAsCsv(formatOf(job), dealJob(job));
    yield ok(new File([table, '\n'], `${stem}.csv`, { type: 'text/csv' }));
    return;
  }
  const [{ printSteps }, fonts] = await Promise.all([
    import('@parlour/print/pdf'),
    loadFonts(),
    // Asked for by name, the library gets a file of its own, which every language shares.
    import('@parlour/print/pdfkit'),
  ]);
  const hasDecks = decksOf(job).length > 0;
  const device = hasDecks
    ? await (await import('./decks/device.ts')).openDevice(pictures)
    : undefined;
  const pdf = finish(printSteps(job, fonts, device), report);
  if (pdf.ok) {
    yield ok(new File([pdf.value], `${stem}.pdf`, { type: 'application/pdf' }));
    return;
  }
  // The PDF's fonts lack a character, which the device's own may well have.
  const { htmlSteps } = await import('@parlour/print/html');
  const html = finish(htmlSteps(job, fonts.figures), report);
  yield html.ok ? ok(new File([html.value], `${stem}.html`, { type: 'text/html' })) : html;
});
