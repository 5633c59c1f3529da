import {
  checkSingleCards,
  draftOfPrinted,
  formatsToPrint,
  moveAfterPrinting,
  moveBeforeBooks,
  notePrinted,
  type PrintedPages,
} from '@parlour/client/internal/night';
import { unwrap, type Result } from '@parlour/engine';
import type { Formatted } from '@parlour/engine/internal/bingo';
import {
  nameNight,
  pagesOfBook,
  type BookPage,
  type NightView,
} from '@parlour/engine/internal/night';
import { say } from '@parlour/messages';
import { isBooks, type Job } from '@parlour/print/job';
import { parseBooksJob, parsePrintJob } from '@parlour/print/parse-job';
import { drafts } from '../../storage/drafts.ts';

export type Kind = 'cards' | 'books';

type Play = (move: string) => Promise<Result<unknown>>;

/** Reads a job of a night's own single cards or books. The fields may replace its title, and choose a `format`. */
export function parseNightJob(
  view: NightView,
  kind: Kind,
  fields: { readonly [name: string]: unknown },
  only?: readonly BookPage[],
): Result<Job> {
  const all = { title: say(nameNight(view)), ...fields, series: view.series };
  if (kind === 'books') return parseBooksJob(all, pagesOfBook(view), only);
  const game = gameToPrint(view, fields.format);
  // A deck's cards are headed by its own title.
  const job = parsePrintJob({ ...all, ...(game.deck?.title && { title: '' }) }, game);
  return (job.ok && checkSingleCards(view, job.value.serials)) || job;
}

/** The night's format of this id, or else its first. */
export function gameToPrint(view: NightView, id: unknown): Formatted {
  const games = formatsToPrint(view);
  return games.find(({ format }) => format === id) ?? games[0]!;
}

/** The pages of a night's books as this machine printed them. */
export function printedPages(view: NightView): PrintedPages {
  const kept = drafts.get(draftOfPrinted(view));
  return Array.isArray(kept) ? (kept as PrintedPages) : [];
}

/** Takes up a job's books. If the night refuses, they must not be printed. */
export async function beforePrinting(view: NightView, job: Job, play: Play): Promise<void> {
  const move = isBooks(job) && moveBeforeBooks(view, job.serials);
  if (move) unwrap(await play(move));
}

/** Brings a job's single cards into play, or notes what its books hold. */
export async function afterPrinting(view: NightView, job: Job, play: Play): Promise<void> {
  if (isBooks(job))
    return drafts.set(draftOfPrinted(view), notePrinted(printedPages(view), view, job));
  const move = moveAfterPrinting(view, job.serials);
  if (move) unwrap(await play(move));
}
