import { isLoopback } from '@parlour/client/internal/rooms';
import { phrase, type Words } from '@parlour/messages';
import { warnOfCodes, type Job } from '@parlour/print/job';

/**
 * The address for cards' QR codes unless one is given: that of the night's room, or else the one
 * that `parlour serve` would advertise. One that no phone could open is of no use.
 */
export function usualUrl(roomLink?: string): string | undefined {
  const urls = [roomLink && new URL(roomLink).origin, process.env.PARLOUR_URL];
  return urls.find((url) => url && !isLoopback(url));
}

/** What is wrong with a job's QR codes, if anything. */
export function warnOfUrl(job: Job): Words | undefined {
  const { url } = job;
  return url && isLoopback(url) ? phrase('terminal.print.loopback', { url }) : warnOfCodes(job);
}
