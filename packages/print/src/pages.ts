import {
  countSerials,
  dealTickets,
  formatOf,
  type SerialTicket,
} from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import { callerSheetsOf, isBooks, PAPERS, type Job, type PrintJob } from './job.ts';

/**
 * The serials on each page, or on each pile of a job of books. At six a page, a whole strip of
 * single cards always has a page to itself.
 */
export function paginate(job: Job): number[][] {
  const { serials, perPage } = job;
  const strip = isBooks(job) ? undefined : formatOf(job).strip;
  const pages: number[][] = [];
  for (const [first, last] of serials) {
    for (let serial = first; serial <= last; serial++) {
      const opensStrip = perPage === strip && serial % strip === 1 && serial + strip - 1 <= last;
      const page = pages.at(-1);
      if (page && page.length < perPage && !opensStrip) page.push(serial);
      else pages.push([serial]);
    }
  }
  return pages;
}

export function dealJob({
  format,
  series,
  serials,
}: Pick<PrintJob, 'format' | 'series' | 'serials'>): SerialTicket[] {
  // One deal for all ranges, since some formats rebuild every earlier ticket to rule out twins.
  const [lowest, highest] = [serials[0]![0], serials.at(-1)![1]];
  const tickets = dealTickets(formatOf(format), series, highest - lowest + 1, lowest);
  return serials.flatMap(([first, last]) => tickets.slice(first - lowest, last - lowest + 1));
}

/** The size of a job: "120 cards on 30 A4 pages". */
export function describeJob(job: Job): string {
  const decks = callerSheetsOf(job).length;
  const size = describeCards(job);
  return decks > 0 ? t('screen.print.with-sheet', { size, decks }) : size;
}

function describeCards(job: Job): string {
  const [count, piles] = [countSerials(job.serials), paginate(job).length];
  const paper = PAPERS[job.paper].name;
  if (!isBooks(job)) return t('screen.print.size', { cards: count, pages: piles, paper });
  const pages = job.pages.length;
  return t('screen.print.books-size', { books: count, pages, sheets: piles * pages, paper });
}

/** What a job's file is called by whatever opens it. */
export function nameJob(job: Job): string {
  if (isBooks(job)) return job.title || t('screen.print.books-document');
  return job.title || job.deck?.title || t('screen.print.document');
}
