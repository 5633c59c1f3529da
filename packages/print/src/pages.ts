import {
  countSerials,
  dealTickets,
  FORMATS,
  type SerialTicket,
} from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import { PAPERS, type PrintJob } from './job.ts';

/** The serials on each page. At six a page, a whole strip always has a page to itself. */
export function paginate({ format, serials, perPage }: PrintJob): number[][] {
  const { strip } = FORMATS[format];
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

export function dealJob({ format, series, serials }: PrintJob): SerialTicket[] {
  // One deal for all ranges, since some formats rebuild every earlier ticket to rule out twins.
  const [lowest, highest] = [serials[0]![0], serials.at(-1)![1]];
  const tickets = dealTickets(FORMATS[format], series, highest - lowest + 1, lowest);
  return serials.flatMap(([first, last]) => tickets.slice(first - lowest, last - lowest + 1));
}

/** The size of a job: "120 cards on 30 A4 pages". */
export function describeJob(job: PrintJob): string {
  return t('screen.print.size', {
    cards: countSerials(job.serials),
    pages: paginate(job).length,
    paper: PAPERS[job.paper].name,
  });
}
